import { createRequire } from 'node:module';

/** Registers tfjs's own gradients and chained ops, which bundle-gradients.mjs takes from tfjs-core. */
export function registerStockGradients(): void {
  createRequire(import.meta.url)('#stock-gradients');
}

import type { Method } from '@ood/models/method';
import { kernel } from './kernel/kernel-method.ts';

/** The built-in method of that name. The papers' code is loaded only for one of theirs. */
export async function loadMethod(name: string): Promise<Method> {
  return name === kernel.name ? kernel : (await import('./built-in-methods.ts')).findMethod(name);
}

// Each line adds a method, or a list of them, to the bench, to `ood train --method` and to the docs' tables.

export { kernel } from '../kernel/kernel-method.ts';
export { onBilstm } from '../papers/gangal/on-bilstm.ts';
export { onLikelihood } from '../papers/gangal/on-likelihood.ts';
export { onTunedEncoder } from '../papers/odist/on-tuned-encoder.ts';
export { onEncoder } from './on-encoder.ts';

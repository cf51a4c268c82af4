// Each line adds a method, or a list of them, to the bench, to `ood train --method` and to the docs' tables.

export { onEncoder } from './baselines/on-encoder.ts';
export { onTunedBert } from './baselines/on-tuned-bert.ts';
export { onBilstm } from './gangal/on-bilstm.ts';
export { onLikelihood } from './gangal/on-likelihood.ts';
export { onTunedEncoder } from './odist/on-tuned-encoder.ts';

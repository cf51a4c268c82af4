// Each line adds a method, or a list of them, to the bench, to `ood train --method` and to the docs' tables.
export { onBilstm } from './on-bilstm.ts';
export { onEncoder } from './on-encoder.ts';
export { onLikelihood } from './on-likelihood.ts';
export { onTunedEncoder } from './on-tuned-encoder.ts';

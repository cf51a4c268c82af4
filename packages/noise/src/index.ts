export { createNoiser, NOISE_KINDS, type NoiseKind, type Noiser, type NoiserOptions } from './create-noiser.ts';

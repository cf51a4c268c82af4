export type { Embeddings, Encoder } from './encoder.ts';

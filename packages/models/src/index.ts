// The networks are in "@ood/models/networks", so that what trains none never loads tfjs.
export { findGlove } from './pretrained/glove.ts';
export { buildWordVectors, type WordVectors } from './pretrained/word-vectors.ts';

export { startBackend, type TensorBackend } from '@ood/engine/tensors';
export type { Head } from './networks/heads.ts';
export { type FrozenBert, openFrozenBert, type TokenStates } from './transformers/frozen-bert.ts';
export { type Gap, type MaskFiller, openMaskFiller } from './transformers/mask-filler.ts';
export { openPairClassifier, type PairClassifier } from './transformers/pair-classifier.ts';
export {
  type LabelledStates,
  runTop,
  type TopOutput,
  type TopSpec,
  trainableTop,
} from './transformers/tuned-top.ts';

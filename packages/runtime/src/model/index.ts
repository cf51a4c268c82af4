// "@ood/runtime/model": what a host needs to give models files, encoders and methods of its own, as Node does.
export {
  checkHeader,
  decodeModel,
  encodeModel,
  HEADER_BYTES,
  isModelBytes,
  type ModelBytes,
  startsAsModel,
} from '../file/model-bytes.ts';
export { kernelEngine, PLAIN_JAVASCRIPT } from '../kernel/kernel-scorer.ts';
export { answersOf, type KernelState, kernelOf, requireExamples, requireKernel } from '../kernel/kernel-state.ts';
export { formatAim, parseAim, precisionOf } from '../policy/aim.ts';
export { familiarity, scoreAtRate } from '../policy/familiarity.ts';
export type { Engine, Tools } from './engine.ts';
export { Model } from './model.ts';
export type { ModelData, SourceFile } from './model-data.ts';
export type { LeftOutScore, Score, Scorer, WordShare } from './score.ts';

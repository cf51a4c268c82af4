import type { Example } from '@ood/runtime';
import { answersOf, decodeModel, kernelOf } from '@ood/runtime/model';
import { readModelFile } from './model-file.ts';

/** What people have taught a model. */
export interface Lessons {
  /** It is a copy made for shipping, so all that it knows is in the model that it came from. */
  isExport: boolean;
  /** Its threshold was set from labelled traffic. */
  isCalibrated: boolean;
  /** It is just what a project's files give. */
  isBuilt: boolean;
  examples: Example[];
  /** The examples that came from sheets. For a model that has learnt and does not say which those are, all of them. */
  answers: Example[];
}

/** Reads a model's file or bytes without opening its encoder. */
export async function readLessons(model: string | Uint8Array): Promise<Lessons> {
  const data = await (typeof model === 'string' ? readModelFile(model) : decodeModel(model));
  const { packedEncoder = null, examples: kept } = kernelOf(data) ?? {};
  const examples = kept?.rows ?? [];
  // A static model holds its table from the start, so only its lack of texts shows that it was exported.
  const isExport = packedEncoder !== null && (packedEncoder.kind !== 'table' || examples.length === 0);
  const isCalibrated = !['examples', 'validation'].includes(data.policy.source.from);
  return { isExport, isCalibrated, isBuilt: data.builtFrom !== null, examples, answers: answersOf(data) };
}

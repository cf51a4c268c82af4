import { basename } from 'node:path';
import { InputError } from '@ood/core/errors';
import { DEFAULT_UNKNOWN_LABELS, type Example } from '@ood/data';
import { findRecordedModel, type ModelRecord, packEncoder, SENTENCE_ENCODER } from '@ood/models';
import type { KernelModel, KernelState, ModelData } from '@ood/runtime/internal';
import type { Context } from '../method.ts';

/** The default method's state, with what finds its encoder again. */
export interface StoredKernel extends KernelState {
  encoder: ModelRecord;
}

interface Format1 extends Pick<KernelState, 'examples'> {
  model: { encoder: ModelRecord; kernel: KernelModel };
}

export function upgrade(state: StoredKernel | Format1): StoredKernel {
  return 'model' in state
    ? { encoder: state.model.encoder, head: state.model.kernel, examples: state.examples }
    : state;
}

/** `purpose` ends "Only a model of the default method can …". */
export function storedKernel({ method, state }: ModelData, purpose: string): StoredKernel {
  if (method === 'kernel') return upgrade(state as StoredKernel);
  throw new InputError(
    `Only a model of the default method can ${purpose}, and this one's is ${method}. Train it again without --method.`,
  );
}

export function examplesOf(data: ModelData): Example[] | null {
  const examples = data.method === 'kernel' && (data.state as Partial<KernelState> | null)?.examples;
  if (!examples) return null;
  const { texts, labels, labelOfRow, negatives = [] } = examples;
  // A pattern matches itself, so even one with a "*" serves as a label.
  const [unknown] = data.unknownLabels ?? DEFAULT_UNKNOWN_LABELS;
  return [
    ...texts.flatMap((text, row) => (text === null ? [] : [{ text, label: labels[labelOfRow[row]] }])),
    ...negatives.map((text) => ({ text, label: unknown })),
  ];
}

/** The model with its encoder inside. It names no folder of this machine, since the file travels. */
export async function exportKernel(data: ModelData, keepExamples: boolean, context: Context): Promise<ModelData> {
  const { encoder, examples, ...stored } = storedKernel(data, 'be exported');
  stored.packedEncoder ??= await packEncoder(
    await findRecordedModel(encoder, SENTENCE_ENCODER, context, context.encoder),
    context,
  );
  const id = encoder.revision === null ? basename(encoder.id) : encoder.id;
  const { filler: _filler, filter: _filter, ...options } = data.options;
  const { notes, ...rest } = data;
  return {
    ...rest,
    ...(keepExamples && notes && { notes }),
    options: { ...options, encoder: id },
    state: { ...stored, encoder: { ...encoder, id }, ...(keepExamples && examples && { examples }) },
  };
}

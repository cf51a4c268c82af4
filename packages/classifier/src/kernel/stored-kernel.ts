import { InputError } from '@ood/core/errors';
import { DEFAULT_UNKNOWN_LABELS, type Example } from '@ood/data';
import type { ModelRecord } from '@ood/models';
import type { KernelModel, KernelState, ModelData } from '@ood/runtime/internal';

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

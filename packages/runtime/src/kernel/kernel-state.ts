import { InputError } from '@ood/core/errors';
import type { PackedEncoder } from '../encoder/packed-encoder.ts';
import { type Example, isUsersMessage } from '../examples/example.ts';
import type { Head } from '../head/score-head.ts';
import type { ModelData } from '../model/model-data.ts';
import type { ReaderData } from '../reader/reader.ts';
import type { SlotData, SlotDeclarations } from '../slots/slot-data.ts';

/** What the default method stores: a part for each step. */
export interface KernelState<Found = unknown> {
  /** What the host that trained it needs to find the encoder again. */
  encoder: Found;
  /** The encoder itself, in an exported model. */
  packedEncoder: PackedEncoder | null;
  /** The fingerprints of the examples that the encoder was tuned on, in ascending order. */
  tunedOn: Int32Array;
  /** Null in a model that reads a text as it comes. */
  reader: ReaderData | null;
  head: Head;
  /** Null in a model that has none. */
  slots: SlotData | null;
  /** Null in a model that must not show them. */
  examples: KeptExamples | null;
}

export interface KeptExamples {
  /** Out-of-scope ones come last. */
  rows: Example[];
  /** For each of the head's labelled rows, its place in `rows`; −1 for one that was made from an intent's name. */
  ofHeadRow: Int32Array;
}

export function kernelOf<Found = unknown>({ method, state }: ModelData): KernelState<Found> | undefined {
  return method === 'kernel' ? (state as KernelState<Found>) : undefined;
}

/** `purpose` ends "Only a model of the default method can …". */
export function requireKernel<Found = unknown>(data: ModelData, purpose: string): KernelState<Found> {
  const state = kernelOf<Found>(data);
  if (state) return state;
  throw new InputError(
    `Only a model of the default method can ${purpose}, and this one's is ${data.method}. Train it again without --method.`,
  );
}

/** `purpose` ends "so it cannot …". */
export function requireExamples(data: ModelData, purpose: string): Example[] {
  const { examples } = requireKernel(data, purpose);
  if (examples) return examples.rows;
  throw new InputError(
    `This model was exported without its examples, so it cannot ${purpose}. Use the model that it was exported from.`,
  );
}

/** The declarations that it was trained with. */
export function declaredSlots(data: ModelData): SlotDeclarations {
  const slots = kernelOf(data)?.slots?.slots ?? [];
  return Object.fromEntries(slots.flatMap(({ name, declared }) => (declared ? [[name, declared]] : [])));
}

export const slotNames = (data: ModelData): string[] => kernelOf(data)?.slots?.slots.map(({ name }) => name) ?? [];

/** The examples that came from sheets, or may have. */
export function answersOf(data: ModelData): Example[] {
  return kernelOf(data)?.examples?.rows.filter(({ origin }) => data.hasUnmarkedAnswers || isUsersMessage(origin)) ?? [];
}

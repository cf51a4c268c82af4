import { InputError } from '@ood/core/errors';
import type { ModelFiles, ModelRecord } from '../../pretrained/model-record.ts';
import { DEFAULT_ENCODER, isPinned, MULTILINGUAL_ENCODER } from '../../pretrained/pinned.ts';

/**
 * The changes that newly trained models take; changes/README.md says how they were made. `share` is where the gain ends on
 * validation rows: of CLINC and the insurance requests for the first, and of xSID for the second.
 */
export const TUNINGS: Record<string, NonNullable<ModelRecord['tuning']>> = {
  [DEFAULT_ENCODER]: { change: '083ffe36894d16ffc3c4e7af81e243633f7fc6f210c06099e6ebe572d87218f6', share: 0.6 },
  [MULTILINGUAL_ENCODER]: { change: 'bd3e7db859a3ca4d9591685341ee006b4493935bfc9de223b8928813091f32b9', share: 1 },
};

/** Undefined for an encoder that has none. */
export const usualTuning = (record: ModelRecord): ModelRecord['tuning'] =>
  Object.entries(TUNINGS).find(([id]) => isPinned(record, id))?.[1];

/**
 * An encoder with a share, from 0 to 1, of the tuning that tells a request from its near misses. One that has no such
 * tuning stays as it is.
 *
 * @example
 * const encoder = await openEncoder(withTuning(await findEncoder(DEFAULT_ENCODER, { cache }), 0.5));
 */
export function withTuning(files: ModelFiles, share: number): ModelFiles {
  if (!(share >= 0 && share <= 1)) throw new InputError(`The share of tuning is a number from 0 to 1; got ${share}.`);
  const { tuning, ...record } = files.record;
  const usual = usualTuning(record);
  // With no share the record is that of the plain encoder, and so are its cache keys.
  return { ...files, record: share > 0 && usual ? { ...record, tuning: { ...usual, share } } : record };
}

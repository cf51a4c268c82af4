import { InputError } from '@ood/core/errors';
import type { ModelFiles, ModelRecord } from '../../pretrained/model-record.ts';
import { PINNED_DEFAULT } from '../../pretrained/pinned.ts';

/** The change that newly trained models take. changes/README.md says how it was made. */
export const CURRENT_CHANGE = '2f3387709577831d00c00707435685329a34e368cdf1964cfaab3490368a356b';

/** It goes by the weights, so a copy in a folder counts. */
export const isDefaultEncoder = ({ checksums }: ModelRecord): boolean =>
  checksums.model === PINNED_DEFAULT.checksums.model;

/**
 * An encoder with a share, from 0 to 1, of the tuning that tells a request from its near misses. Only the default
 * encoder has such a tuning, and any other stays as it is.
 *
 * @example
 * const encoder = await openEncoder(withTuning(await findEncoder(DEFAULT_ENCODER, { cache }), 0.5));
 */
export function withTuning(files: ModelFiles, share: number): ModelFiles {
  if (!(share >= 0 && share <= 1)) throw new InputError(`The share of tuning is a number from 0 to 1; got ${share}.`);
  const { tuning, ...record } = files.record;
  // With no share the record is that of the plain encoder, and so are its cache keys.
  if (share === 0 || !isDefaultEncoder(record)) return { ...files, record };
  return { ...files, record: { ...record, tuning: { change: CURRENT_CHANGE, share } } };
}

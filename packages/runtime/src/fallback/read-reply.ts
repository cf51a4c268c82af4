import { bareName } from '../checks/nearest-name.ts';
import { OUT_OF_SCOPE } from '../examples/out-of-scope.ts';
import { FallbackError } from './fallback.ts';

/** The allowed intent that a fallback named, or null for none. Letter case and separators do not count. */
export function readReply(reply: unknown, allowed: readonly string[]): string | null {
  if (reply === null) return null;
  const names = typeof reply === 'string' ? [...allowed, OUT_OF_SCOPE] : [];
  const label = names.find((own) => own === reply) ?? names.find((own) => bareName(own) === bareName(reply as string));
  // The reply is not quoted, since it may repeat a user's text.
  if (label === undefined) throw new FallbackError('invalid', `Its answer was no allowed intent, nor ${OUT_OF_SCOPE}.`);
  return label === OUT_OF_SCOPE ? null : label;
}

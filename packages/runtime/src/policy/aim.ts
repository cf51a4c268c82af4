import { InputError } from '@ood/core/errors';
import { isRecord, type Rule, rule } from '../checks/rules.ts';

/**
 * What the threshold is set for: the fewest mistakes; the most answers of which a share `precision` is right; or turning away
 * a share `falseReject` of valid requests.
 */
export type Aim = 'accuracy' | { precision: number } | { falseReject: number };

export const rate: Rule = rule(
  'a share, at least 0 and below 1, such as 0.05 for 5%',
  (value: number) => typeof value === 'number' && value >= 0 && value < 1,
);

function isAim(value: unknown): value is Aim {
  if (!isRecord(value) || Object.keys(value).length !== 1) return value === 'accuracy';
  const { precision, falseReject } = value;
  return typeof precision === 'number' ? precision > 0 && precision < 1 : !rate(falseReject, '');
}

export const aim: Rule = rule('"accuracy", { precision: P } or { falseReject: R }, with a share below 1', isAim);

export const rateOf = (own: Aim | null): number | undefined => (own as { falseReject?: number } | null)?.falseReject;
export const precisionOf = (own: Aim | null): number | undefined => (own as { precision?: number } | null)?.precision;

/** An aim as the command and a project file write it. */
export function parseAim(text: string): Aim {
  const [, name, share] = /^(\w+)\s*=\s*(\S+)$/.exec(text) ?? [];
  const parsed = name ? { [name]: Number(share) } : text;
  if (isAim(parsed)) return parsed;
  throw new InputError(`An aim is accuracy, precision=0.95 or falseReject=0.1, with any share below 1; got "${text}".`);
}

export const formatAim = (own: Aim): string => (own === 'accuracy' ? own : Object.entries(own)[0].join('='));

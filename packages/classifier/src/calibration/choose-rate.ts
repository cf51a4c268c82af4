import { InputError } from '@ood/core/errors';

/** What to set the false-reject rate for: the most right answers, or the most answers at a precision. */
export type Aim = 'accuracy' | { precision: number };

/** A row that some rate would accept. */
export interface Candidate {
  familiarity: number;
  /** Whether accepting it gives the right answer. */
  rightIfAccepted: boolean;
  outOfScope: boolean;
}

export function checkAim(aim: Aim): void {
  const precision = (aim as { precision?: unknown } | null)?.precision;
  if (aim !== 'accuracy' && !(typeof precision === 'number' && precision > 0 && precision <= 1)) {
    throw new InputError(`The aim is "accuracy", or a precision above 0 and at most 1; got ${JSON.stringify(aim)}.`);
  }
}

/** The rate that serves the aim best on these rows. */
export function chooseRate(candidates: readonly Candidate[], aim: Aim): number {
  const sorted = candidates.toSorted((a, b) => b.familiarity - a.familiarity);
  // Each cut accepts the rows down to one familiarity. `gain` is its right answers over those of rejecting all.
  const cuts: { rate: number; precision: number; gain: number }[] = [];
  let [right, strangers] = [0, 0];
  for (const [index, { familiarity, rightIfAccepted, outOfScope }] of sorted.entries()) {
    right += +rightIfAccepted;
    strangers += +outOfScope;
    const next = sorted[index + 1]?.familiarity ?? 0;
    if (next < familiarity) cuts.push({ rate: next, precision: right / (index + 1), gain: right - strangers });
  }
  if (cuts.length === 0) throw new InputError('No rate would accept any of these rows, so there is none to choose.');
  if (aim === 'accuracy') {
    const most = cuts.reduce((best, { gain }) => Math.max(best, gain), -Infinity);
    const best = cuts.filter(({ gain }) => gain === most);
    return best[best.length >> 1].rate;
  }
  const lowest = cuts.findLast(({ precision }) => precision >= aim.precision);
  if (lowest) return lowest.rate;
  const reached = Math.floor(100 * cuts.reduce((best, { precision }) => Math.max(best, precision), 0)) / 100;
  throw new InputError(
    `No rate gives a precision of ${aim.precision} on these rows; the best is ${reached}. Aim lower, or improve the examples.`,
  );
}

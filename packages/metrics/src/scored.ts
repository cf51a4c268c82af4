import { InputError } from '@ood/core/errors';

/** A detector's scores beside the truth, row for row. A higher score is more out of domain. */
export interface Scored {
  scores: ArrayLike<number>;
  isOod: ArrayLike<boolean>;
}

/** Each class's scores, in row order. Refuses input on which the detection metrics are not defined. */
export function splitScores({ scores, isOod }: Scored): { ood: Float64Array; inDomain: Float64Array } {
  if (scores.length !== isOod.length) {
    throw new InputError(`scores and isOod must be equally long; got ${scores.length} and ${isOod.length}.`);
  }
  if (scores.length === 0) throw new InputError('There are no scores to measure.');
  const ood: number[] = [];
  const inDomain: number[] = [];
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row];
    if (typeof score !== 'number' || Number.isNaN(score)) {
      throw new InputError(`Every score must be a number; scores[${row}] is ${score}.`);
    }
    (isOod[row] ? ood : inDomain).push(score);
  }
  if (ood.length === 0 || inDomain.length === 0) {
    const only = ood.length === 0 ? 'in domain' : 'out of domain';
    throw new InputError(`Detection metrics need both classes, but every row is ${only}.`);
  }
  return { ood: Float64Array.from(ood), inDomain: Float64Array.from(inDomain) };
}

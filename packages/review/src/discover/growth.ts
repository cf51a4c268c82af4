import { logSumExp } from '@ood/runtime/math';

/** A number of messages in the earlier log, and in the later. */
export interface Counts {
  before: number;
  after: number;
}

/** The chance that the later log has so many of these messages, were both of the same traffic: Fisher's exact test, one-sided. */
export function chanceOfGrowth({ before, after }: Counts, totals: Counts): number {
  const both = before + after;
  const [fewest, most] = [Math.max(0, both - totals.before), Math.min(both, totals.after)];
  const logWeights = [0];
  for (let later = fewest; later < most; later++) {
    const ratio = ((both - later) * (totals.after - later)) / ((later + 1) * (totals.before - both + later + 1));
    logWeights.push(logWeights[later - fewest] + Math.log(ratio));
  }
  return Math.exp(logSumExp(logWeights.slice(after - fewest)) - logSumExp(logWeights));
}

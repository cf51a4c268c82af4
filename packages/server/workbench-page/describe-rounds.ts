import type { RoundVerdict } from '../src/workbench/messages.ts';

const RESULTS = {
  better: 'The model is better',
  worse: 'The model is worse',
  unclear: 'Any change may still be chance',
};
const TRENDS = {
  unknown: 'Go on: it is too early to stop.',
  gaining: 'It is still gaining, so go on.',
  flat: 'It is not gaining any more, so it is time to stop and save.',
};

/** A sample of some dozen texts does not bear a decimal. */
const roughly = (share: number): string => `${Math.round(100 * share)}%`;

export function describeResult({ result, before, after }: RoundVerdict): string {
  return `${RESULTS[result]}: about ${roughly(after)} right, from ${roughly(before)}.`;
}

/** The one line on how the sitting goes. */
export function describeRounds(verdict: RoundVerdict | null): string {
  if (!verdict) return 'There are too few answers yet to say whether the model is better.';
  const advice = verdict.result === 'worse' ? 'Look over your answers before you save.' : TRENDS[verdict.trend];
  return `${describeResult(verdict)} ${advice}`;
}

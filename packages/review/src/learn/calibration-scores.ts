import { evenSteps } from '../even-steps.ts';
import type { Verdict } from '../log/score-log.ts';
import type { Noted } from './notes.ts';
import { fitValidCurve } from './valid-curve.ts';

/** Texts that were picked for doubt are no sample of the traffic, so they count for less. */
const DOUBT_WEIGHT = 0.3;
const QUANTILES = 1000;

type Scored = Pick<Verdict, 'oodScore'>;

/**
 * The scores of the traffic's valid requests, as even quantiles in ascending order. The answers give the chance that a
 * text with some score is valid, and that chance weighs every text of the log.
 *
 * @param answers with their left-out scores
 * @param log under the final model, each text with the messages that it stands for
 */
export function calibrationScores(
  answers: readonly (Pick<Noted, 'key' | 'intent' | 'even'> & Scored)[],
  log: readonly ({ key: string; weight: number; valid?: boolean } & Scored)[],
): Float64Array {
  const chanceAt = fitValidCurve(
    answers.map(({ oodScore, intent, even }) => ({
      oodScore,
      valid: intent !== null,
      weight: even ? 1 : DOUBT_WEIGHT,
    })),
  );
  const leftOut = new Map(answers.map(({ key, oodScore }) => [key, oodScore]));
  const weighted = log.flatMap(({ key, oodScore, weight, valid }) => {
    if (valid === undefined) return [{ oodScore, weight: weight * chanceAt(oodScore) }];
    const asNew = leftOut.get(key);
    if (!valid) return [];
    if (asNew === undefined) return [{ oodScore, weight }];
    // A learnt text that came once stands for new texts like it. Its repeats will come again as they are.
    return [
      { oodScore: asNew, weight: 1 },
      { oodScore, weight: weight - 1 },
    ];
  });
  weighted.sort((a, b) => a.oodScore - b.oodScore);
  const steps = evenSteps(
    weighted.map(({ weight }) => weight),
    QUANTILES,
    0.5,
  );
  return Float64Array.from(steps, (index) => weighted[index].oodScore);
}

import { evenSteps } from '../math/even-steps.ts';
import { fitLogistic } from '../math/logistic.ts';
import { deviation as deviationOf, dot, mean as meanOf, sigmoid } from '../math/vector.ts';
import { DOUBT_PRIOR, type Judged, type Traffic } from './evidence.ts';

type Answer = Pick<Judged, 'key' | 'truth' | 'even' | 'oodScore'>;

/** In standard deviations. A wider gap says that the sample was not even, and not that its scores are off. */
const MOST_SHIFT = 0.25;
const LEAST_FOR_SHIFT = 10;
/** Priors on the log odds of being valid: their level, which is nearly free, and their fall for each standard deviation of the scores. */
const LEVEL_PRECISION = 0.02;
const SLOPE_PRIOR = { mean: -3.5, precision: 1 };

/**
 * Left-out scores come from models with fewer answers, and so are a little off. An even sample must have the mean of the
 * log that it was drawn from, which says by how much. Frequent texts take no part: a few of them could sway either mean.
 */
export function alignWithLog<Row extends Answer>(answers: readonly Row[], log: readonly Traffic[]): Row[] {
  const least = Math.min(...log.map(({ weight }) => weight));
  const frequent = new Set(log.filter(({ weight }) => weight > least).map(({ key }) => key));
  const [sample, rest] = [answers.filter(({ even }) => even), log.filter(({ valid }) => valid === undefined)].map(
    (texts) => texts.filter(({ key }) => !frequent.has(key)).map(({ oodScore }) => oodScore),
  );
  if (Math.min(sample.length, rest.length) < LEAST_FOR_SHIFT) return [...answers];
  const [mean, deviation] = [meanOf(rest), deviationOf(rest)];
  const shift = Math.max(-MOST_SHIFT * deviation, Math.min(MOST_SHIFT * deviation, mean - meanOf(sample)));
  return answers.map((answer) => ({ ...answer, oodScore: answer.oodScore + shift }));
}

/**
 * The scores of the traffic's valid requests, as one even quantile for each text, in ascending order. The answers give the chance that a
 * text with some score is valid, and that chance weighs every text of the log.
 */
export function calibrationScores(answers: readonly Answer[], log: readonly Traffic[]): Float64Array {
  const leftOut = new Map(answers.map(({ key, oodScore }) => [key, oodScore]));
  const scores = log.map(({ key, oodScore }) => leftOut.get(key) ?? oodScore);
  const [mean, deviation] = [meanOf(scores), deviationOf(scores) || 1];
  const inputOf = (oodScore: number, even: boolean): number[] => [1, (oodScore - mean) / deviation, Number(!even)];
  const { coefficients } = fitLogistic(
    answers.map(({ oodScore, truth, even }) => ({
      input: inputOf(oodScore, even),
      target: +(truth !== null),
      weight: 1,
    })),
    {
      means: [0, SLOPE_PRIOR.mean, DOUBT_PRIOR.mean],
      precisions: [LEVEL_PRECISION, SLOPE_PRIOR.precision, DOUBT_PRIOR.precision],
    },
  );
  const chanceAt = (oodScore: number): number => sigmoid(dot(coefficients, inputOf(oodScore, true)));
  const weighted = log.flatMap(({ key, oodScore, weight, valid }) => {
    if (valid === undefined) return [{ oodScore, weight: weight * chanceAt(oodScore) }];
    if (!valid) return [];
    // A learnt text that came once stands for new texts like it. Its repeats will come again as they are.
    const once = Math.min(weight, 1);
    return [
      { oodScore: leftOut.get(key) ?? oodScore, weight: once },
      { oodScore, weight: weight - once },
    ];
  });
  weighted.sort((a, b) => a.oodScore - b.oodScore);
  const steps = evenSteps(
    weighted.map(({ weight }) => weight),
    log.length,
    0.5,
  );
  return Float64Array.from(steps, (index) => weighted[index].oodScore);
}

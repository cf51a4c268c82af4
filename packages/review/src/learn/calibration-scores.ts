import { meanAndDeviation } from '@ood/metrics';
import { evenSteps } from '../even-steps.ts';
import type { Noted } from './notes.ts';
import { fitValidCurve } from './valid-curve.ts';

/** With its left-out score. */
type ScoredAnswer = Pick<Noted, 'key' | 'intent' | 'even'> & { oodScore: number };

/** A text of the log, under the final model. */
interface Traffic {
  key: string;
  oodScore: number;
  /** The messages that it stands for. */
  weight: number;
  /** Known only where the text is an example. */
  valid?: boolean;
}

/** In standard deviations. A wider gap says that the sample was not even, and not that its scores are off. */
const MOST_SHIFT = 0.25;
const LEAST_FOR_SHIFT = 10;

/**
 * Left-out scores come from models with fewer answers, and so are a little off. An even sample must have the mean of the
 * log that it was drawn from, which says by how much. Frequent texts take no part: a few of them could sway either mean.
 */
export function alignWithLog<Answer extends ScoredAnswer>(
  answers: readonly Answer[],
  log: readonly Traffic[],
): Answer[] {
  const least = Math.min(...log.map(({ weight }) => weight));
  const frequent = new Set(log.filter(({ weight }) => weight > least).map(({ key }) => key));
  const [sample, rest] = [answers.filter(({ even }) => even), log.filter(({ valid }) => valid === undefined)].map(
    (texts) => texts.filter(({ key }) => !frequent.has(key)).map(({ oodScore }) => oodScore),
  );
  if (Math.min(sample.length, rest.length) < LEAST_FOR_SHIFT) return [...answers];
  const { mean, deviation = 0 } = meanAndDeviation(rest);
  const shift = Math.max(
    -MOST_SHIFT * deviation,
    Math.min(MOST_SHIFT * deviation, mean - meanAndDeviation(sample).mean),
  );
  return answers.map((answer) => ({ ...answer, oodScore: answer.oodScore + shift }));
}

/**
 * The scores of the traffic's valid requests, as one even quantile for each text, in ascending order. The answers give the chance that a
 * text with some score is valid, and that chance weighs every text of the log.
 */
export function calibrationScores(answers: readonly ScoredAnswer[], log: readonly Traffic[]): Float64Array {
  const leftOut = new Map(answers.map(({ key, oodScore }) => [key, oodScore]));
  const { mean, deviation } = meanAndDeviation(log.map(({ key, oodScore }) => leftOut.get(key) ?? oodScore));
  const standingOf = (oodScore: number): number => (oodScore - mean) / (deviation || 1);
  const chanceAt = fitValidCurve(
    answers.map(({ oodScore, intent, even }) => ({ standing: standingOf(oodScore), valid: intent !== null, even })),
  );
  const weighted = log.flatMap(({ key, oodScore, weight, valid }) => {
    if (valid === undefined) return [{ oodScore, weight: weight * chanceAt(standingOf(oodScore)) }];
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

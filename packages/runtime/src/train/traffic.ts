import type { TrainingData } from '../examples/example.ts';
import { listed, quoted } from '../examples/listed.ts';
import { fingerprint, textKey } from '../examples/text-key.ts';
import { sum } from '../math/vector.ts';
import { scoreRawTexts } from '../model/predict.ts';
import type { Score, Scorer } from '../model/score.ts';
import type { Traffic } from '../policy/evidence.ts';

/** A distinct text of a log, which is not empty. */
export interface LoggedText {
  text: string;
  /** The messages that it stands for. */
  weight: number;
}

/**
 * A text counts for at most this share of the log, or else as twice the lightest. A health check or a stuck client sends one
 * message thousands of times, and says nothing of the others. At a rate of 10%, such a share moves it by a fifth of a point.
 */
const MOST_SHARE = 0.02;
/** The user hears of a text that was more than this share of the log. */
const NOTABLE_SHARE = 0.1;

export const hashOfLog = (log: readonly LoggedText[]): number =>
  log.reduce((hash, { text, weight }) => Math.imul(hash ^ fingerprint(text), 0x01000193) ^ Math.round(weight), 0);

function heaviestAllowed(log: readonly LoggedText[]): number {
  return Math.min(...log.map(({ weight }) => weight)) * Math.max(2, MOST_SHARE * log.length);
}

export function warnOfRepeats(log: readonly LoggedText[]): string[] {
  const notable = Math.max(heaviestAllowed(log), NOTABLE_SHARE * sum(log.map(({ weight }) => weight)));
  const items = log
    .filter(({ weight }) => weight > notable)
    .map(({ text, weight }) => `${quoted(text)} (${weight} times)`);
  return items.length > 0
    ? [`Much of the log is repeats, which count for little in the threshold: ${listed(items)}.`]
    : [];
}

/** The log under a model, with no text heavy enough to set the threshold by itself. */
export async function scoreTraffic(
  log: readonly LoggedText[],
  { rows, negatives }: TrainingData,
  score: Scorer['score'],
): Promise<Traffic[]> {
  const most = heaviestAllowed(log);
  const validity = new Map([
    ...rows.map(({ text }) => [textKey(text), true] as const),
    ...negatives.map((text) => [textKey(text), false] as const),
  ]);
  const scores = (await scoreRawTexts(
    { score },
    log.map(({ text }) => text),
  )) as Score[];
  return log.map(({ text, weight }, row) => {
    const key = textKey(text);
    return { key, oodScore: scores[row].oodScore, weight: Math.min(weight, most), valid: validity.get(key) };
  });
}

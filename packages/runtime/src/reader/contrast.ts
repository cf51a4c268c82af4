// How the reader doubts an answer: change the text in one respect, score it again, and see what the change did.
import { topIndices } from '../math/vector.ts';
import { BUDGET, inGroups, type Reading, type ScoreTexts } from './reading.ts';

export interface Contrast {
  /** The changed texts. There are none where the words alone settle it. */
  texts: string[];
  /** The reading that stands, given theirs. */
  settle(changed: Reading[]): Reading;
}

/** Gives nothing for a reading that it has no doubt of, which then costs nothing. */
export type Doubt = (reading: Reading) => Contrast | undefined;

/** Each doubt judges the readings that those before it have left. */
export async function contrast(first: Reading[], doubts: Doubt[], score: ScoreTexts): Promise<Reading[]> {
  let readings = first;
  for (const doubt of doubts) {
    const contrasts = readings.map((reading) =>
      reading.score.vetoed || reading.text.length > BUDGET / 2 ? undefined : doubt(reading),
    );
    if (!contrasts.some(Boolean)) continue;
    const changed = await inGroups(
      contrasts.map((own) => own?.texts ?? []),
      score,
    );
    readings = readings.map((reading, row) => contrasts[row]?.settle(changed[row]) ?? reading);
  }
  return readings;
}

export const settledAs = (reading: Reading): Contrast => ({ texts: [], settle: () => reading });

export const fitOf = ({ score }: Reading, intent: number): number => score.classScores?.[intent] ?? 0;

export const likeliest = ({ score }: Reading, count: number): number[] => topIndices(score.classScores ?? [], count);

/** The reading with other scores for some intents. */
export function rescored(reading: Reading, fits: [intent: number, fit: number][]): Reading {
  const classScores = Float32Array.from(reading.score.classScores ?? []);
  for (const [intent, fit] of fits) classScores[intent] = fit;
  return { ...reading, score: { ...reading.score, classScores, oodScore: -Math.max(...classScores) } };
}

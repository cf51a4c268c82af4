import { argMax } from '../math/vector.ts';
import type { Because, Score } from '../model/score.ts';

export interface Reading {
  /** What was scored. */
  text: string;
  score: Score;
}

export type ScoreTexts = (texts: readonly string[]) => Promise<Reading[]>;

export const intentOf = ({ score }: Reading): number => argMax(score.classScores ?? []);

/** Valid texts score below 0, so the score agrees with the verdict. With no cause given, the text is merely unknown. */
export const veto = ({ text, score }: Reading, vetoed?: Because): Reading => ({
  text,
  score: { ...score, oodScore: Math.max(score.oodScore, 0), ...(vetoed && { vetoed }) },
});

/**
 * A text that fits an intent this well is not scored again for a rare word or a number. On validation rows of CLINC, Banking and
 * SNIPS, taking the numbers out changed no answer above it. For rare words it is set by hand.
 */
const CLEAR_FIT = 1.5;

export const isClear = ({ score }: Reading): boolean => -score.oodScore > CLEAR_FIT;

/** How many characters a step may encode for one message, besides its first reading. */
export const BUDGET = 600;

/** Those that fit in the budget, the earlier ones first. */
export function withinBudget<Item extends { text: string }>(items: readonly Item[]): Item[] {
  let left = BUDGET;
  return items.filter(({ text }) => {
    if (text.length > left) return false;
    left -= text.length;
    return true;
  });
}

/** Computes something for several texts of each message, in one batch. */
export async function inGroups<Result>(
  groups: readonly (readonly string[])[],
  compute: (texts: readonly string[]) => Promise<Result[]>,
): Promise<Result[][]> {
  const texts: string[] = [];
  const starts = groups.map((group) => texts.push(...group) - group.length);
  const results = texts.length > 0 ? await compute(texts) : [];
  return groups.map((group, at) => results.slice(starts[at], starts[at] + group.length));
}

import type { EvaluationRow } from './evaluation.ts';

/** The wrong answers by kind, each worst first: the model was surest of those. */
export interface Mistakes {
  /** Valid requests that got another intent. */
  mixedUp: EvaluationRow[];
  /** Out-of-scope texts that were accepted. */
  letIn: EvaluationRow[];
  /** Valid requests that were rejected. Empty texts come last, since they say nothing about the model. */
  turnedAway: EvaluationRow[];
}

/** The rows that share a right answer and a wrong one. */
export interface Confusion {
  /** The first of them. */
  example: EvaluationRow;
  rows: number;
}

export function findMistakes(rows: readonly EvaluationRow[]): Mistakes {
  const score = (row: EvaluationRow): number => row.oodScore ?? -Infinity;
  const wrong = rows.filter((row) => row.label !== row.truth).sort((a, b) => score(a) - score(b));
  return {
    mixedUp: wrong.filter((row) => row.truth !== null && row.label !== null),
    letIn: wrong.filter((row) => row.truth === null),
    turnedAway: wrong.filter((row) => row.label === null).reverse(),
  };
}

/** The most frequent first. */
export function findConfusions(mistakes: readonly EvaluationRow[]): Confusion[] {
  const confusions = new Map<string, Confusion>();
  for (const example of mistakes) {
    const key = JSON.stringify([example.truth, example.label]);
    const confusion = confusions.get(key) ?? { example, rows: 0 };
    confusion.rows++;
    confusions.set(key, confusion);
  }
  return [...confusions.values()].sort((a, b) => b.rows - a.rows);
}

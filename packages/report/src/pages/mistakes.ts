import type { LabelMetrics } from '@ood/metrics';
import type { EvaluationRow, PageFacts } from './evaluation-input.ts';

/** The wrong answers, in every list the worst first: the model was surest of those. */
export interface Mistakes {
  /** Texts that got an intent that is not theirs, or were accepted though out of scope. */
  answered: EvaluationRow[];
  /** Valid requests that were rejected. Empty texts come last, since they say nothing about the model. */
  turnedAway: EvaluationRow[];
  /** Both kinds, under the weakest intent first. An out-of-scope text is under the intent that it was taken for. */
  byIntent: Map<string, IntentMistakes>;
}

export interface IntentMistakes {
  /** Of its place on the page. */
  id: string;
  rows: EvaluationRow[];
  /** The rows of other intents that were taken for this one, which are listed under their own too. */
  drawnIn: EvaluationRow[];
}

/** Rows that are alike in some way. */
export interface Tally {
  /** The first of them. */
  example: EvaluationRow;
  rows: number;
}

export const weakestFirst = (intents: readonly LabelMetrics[]): LabelMetrics[] =>
  intents.toSorted((a, b) => Number(a.support === 0) - Number(b.support === 0) || a.f1 - b.f1 || b.support - a.support);

export function sortMistakes({ mistakes, intents }: PageFacts): Mistakes {
  const score = (row: EvaluationRow): number => row.oodScore ?? -Infinity;
  const wrong = mistakes.toSorted((a, b) => score(a) - score(b));
  const answered = wrong.filter(({ reason }) => reason === 'accepted');
  const turnedAway = wrong.filter(({ reason }) => reason !== 'accepted').reverse();
  const byIntent = new Map<string, IntentMistakes>(
    weakestFirst(intents).map(({ label }, index) => [label, { id: `intent-${index + 1}`, rows: [], drawnIn: [] }]),
  );
  for (const row of [...answered, ...turnedAway]) {
    byIntent.get(row.truth ?? row.label ?? '')?.rows.push(row);
    if (row.truth !== null && row.label !== null) byIntent.get(row.label)?.drawnIn.push(row);
  }
  const isFaulted = ({ rows, drawnIn }: IntentMistakes): boolean => rows.length + drawnIn.length > 0;
  return { answered, turnedAway, byIntent: new Map([...byIntent].filter(([, found]) => isFaulted(found))) };
}

/** Counts the rows that agree in these fields, in the order in which each kind first comes. */
export function tally(rows: readonly EvaluationRow[], fields: readonly (keyof EvaluationRow)[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const example of rows) {
    const key = JSON.stringify(fields.map((field) => example[field]));
    const found = tallies.get(key) ?? { example, rows: 0 };
    found.rows++;
    tallies.set(key, found);
  }
  return [...tallies.values()];
}

/** The rows that share a right answer and a wrong one, the most frequent first. */
export function findConfusions(mistakes: readonly EvaluationRow[]): Tally[] {
  return tally(mistakes, ['truth', 'label']).sort((a, b) => b.rows - a.rows);
}

import { counted } from '@ood/core/tally';
import { argMax } from '../math/vector.ts';
import type { Judged } from '../policy/evidence.ts';
import type { TrainingRow } from './example.ts';
import { listed, quoted } from './listed.ts';
import { textKey } from './text-key.ts';

const FEW_EXAMPLES = 5;
/** Two intents cannot be told apart when at least this share of their calibration rows is taken for the other. */
const CONFUSED_SHARE = 0.3;

export function labelSizes(rows: readonly { label: number }[], labels: readonly string[]): number[] {
  const sizes = labels.map(() => 0);
  for (const { label } of rows) sizes[label]++;
  return sizes;
}

export function warnOfConflicts(
  rows: readonly TrainingRow[],
  negatives: readonly string[],
  labels: readonly string[],
): string[] {
  const labelsOf = new Map<string, Set<string>>();
  const note = (text: string, label: string): void => {
    const key = textKey(text);
    labelsOf.set(key, (labelsOf.get(key) ?? new Set<string>()).add(label));
  };
  for (const { text, label } of rows) note(text, labels[label]);
  for (const text of negatives) note(text, 'out of scope');
  const conflicts = [...labelsOf].filter(([, found]) => found.size > 1);
  if (conflicts.length === 0) return [];
  const items = conflicts.map(([text, found]) => `${quoted(text)} (${[...found].join(', ')})`);
  return [`Found ${counted(conflicts.length, 'text')} under more than one label: ${listed(items)}.`];
}

export function warnOfSmallIntents(rows: readonly TrainingRow[], labels: readonly string[]): string[] {
  const items = labelSizes(rows, labels).flatMap((size, label) =>
    size < FEW_EXAMPLES ? `${labels[label]} (${size})` : [],
  );
  if (items.length === 0) return [];
  return [
    `Too few examples in ${counted(items.length, 'intent')}: ${listed(items)}. Give each at least ${FEW_EXAMPLES} different ones.`,
  ];
}

export function warnOfConfusions(judged: readonly Judged[], labels: readonly string[]): string[] {
  const scored = judged.map((score) => ({ label: score.truth as number, score }));
  const sizes = labelSizes(scored, labels);
  const pairs = new Map<string, { a: number; b: number; mistakes: number }>();
  for (const { label, score } of scored) {
    const guess = score.classScores ? argMax(score.classScores) : label;
    if (guess === label) continue;
    const [a, b] = [Math.min(label, guess), Math.max(label, guess)];
    pairs.set(`${a} ${b}`, { a, b, mistakes: (pairs.get(`${a} ${b}`)?.mistakes ?? 0) + 1 });
  }
  const items = [...pairs.values()]
    .map((pair) => ({ ...pair, rows: sizes[pair.a] + sizes[pair.b] }))
    .filter(({ mistakes, rows }) => mistakes >= 2 && mistakes >= CONFUSED_SHARE * rows)
    .sort((x, y) => y.mistakes / y.rows - x.mistakes / x.rows)
    .map(({ a, b, mistakes, rows }) => `${labels[a]} and ${labels[b]} (${mistakes} of ${rows} mixed up)`);
  if (items.length === 0) return [];
  // Dialogflow names its follow-up intents "order - yes", and they share phrases by design.
  const advice = items.every((item) => item.split(' - ').length > 2)
    ? 'If they are follow-up intents, pass those that the dialogue allows as "intents" when you predict.'
    : 'Merge such intents, or add examples that show the difference.';
  return [`Cannot tell apart ${listed(items)}. ${advice}`];
}

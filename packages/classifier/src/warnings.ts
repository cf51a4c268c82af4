import { type Example, matchesLabel } from '@ood/data';
import type { Score, TrainingRow } from '@ood/models/method';
import { nearestName } from '@ood/runtime/internal';
import { argMax } from '@ood/runtime/math';

const FEW_EXAMPLES = 5;
/** Two intents cannot be told apart when at least this share of their calibration rows is taken for the other. */
const CONFUSED_SHARE = 0.3;
const LISTED = 5;
/** A file with more strange labels than this has its columns wrong, and comparing them all would be slow. */
const LABELS_COMPARED = 200;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

const quoted = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

const looseForm = (text: string): string => text.toLowerCase().replace(/\s+/g, ' ');

function listed(items: readonly string[]): string {
  return items.slice(0, LISTED).join('; ') + (items.length > LISTED ? `; and ${items.length - LISTED} more` : '');
}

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
    const key = looseForm(text);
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

export function warnOfConfusions(
  scored: readonly { label: number; score: Score }[],
  labels: readonly string[],
): string[] {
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

function strangeLabels(examples: readonly Example[], labels: readonly string[], unknown: readonly string[]): string[] {
  const known = new Set(labels);
  return [...new Set(examples.map(({ label }) => label))].filter(
    (label) => !known.has(label) && !matchesLabel(label, unknown),
  );
}

function asSlip(label: string, labels: readonly string[]): string | undefined {
  const { name, isSlip } = nearestName(label, labels);
  return isSlip ? `${quoted(label)} (did you mean ${quoted(name)}?)` : undefined;
}

/** A misspelled intent would silently count as out of scope. */
export function warnOfStrangeLabels(
  examples: readonly Example[],
  labels: readonly string[],
  unknownLabels: readonly string[],
): string[] {
  const strange = strangeLabels(examples, labels, unknownLabels);
  if (strange.length === 0) return [];
  const slips = strange.slice(0, LABELS_COMPARED).flatMap((label) => asSlip(label, labels) ?? []);
  return [
    `Counting ${counted(strange.length, 'label')} that the model does not know as out of scope: ${listed(strange.map(quoted))}.`,
    ...(slips.length > 0 ? [`Some labels look like misspelt intents: ${listed(slips)}.`] : []),
  ];
}

/** Validation rows of an unknown label are left out, which is meant unless the label is a slip. */
export function warnOfMisspeltLabels(
  validation: readonly Example[],
  labels: readonly string[],
  unknownLabels: readonly string[],
): string[] {
  const slips = strangeLabels(validation, labels, unknownLabels)
    .slice(0, LABELS_COMPARED)
    .flatMap((label) => asSlip(label, labels) ?? []);
  if (slips.length === 0) return [];
  return [`Left out the validation rows of labels that look like misspelt intents: ${listed(slips)}.`];
}

export function warnOfOverlap(validation: readonly TrainingRow[], rows: readonly TrainingRow[]): string[] {
  const trained = new Set(rows.map(({ text }) => looseForm(text)));
  const shared = validation.filter(({ text }) => trained.has(looseForm(text))).length;
  if (shared === 0) return [];
  return [
    `${shared} of the ${validation.length} validation texts are also training examples. Unless real traffic repeats them as often, the threshold is too strict.`,
  ];
}

export function warnOfTrainingTexts(rows: readonly { text: string; score?: Score }[]): string[] {
  const trained = rows.filter(({ text, score }) => score?.nearest?.[0]?.text === text.trim()).length;
  if (trained <= rows.length / 2) return [];
  return [
    `${trained} of the ${rows.length} valid rows are training examples. Unless real traffic repeats them as often, figures from them flatter the model, and a threshold is too strict.`,
  ];
}

/** The least familiarity is 1 / (1 + calibration texts), so too few of them reject nothing. */
export function warnOfThinCalibration(texts: number, falseReject: number): string[] {
  if (falseReject === 0 || 1 / (1 + texts) <= falseReject) return [];
  const needed = Math.ceil(1 / falseReject - 1 - 1e-9);
  return [
    `Too few calibration texts for a false-reject rate of ${falseReject}: it needs ${needed} and has ${texts}, ` +
      'so no text is rejected as unfamiliar. Add examples, or raise the rate.',
  ];
}

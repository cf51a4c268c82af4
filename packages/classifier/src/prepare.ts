import { InputError, Random } from '@ood/core';
import { DEFAULT_UNKNOWN_LABELS, type Example, matchesLabel } from '@ood/data';
import type { Method, TrainingData, TrainingRow } from '@ood/models/method';
import { CHARACTERS_READ, cleanText } from '@ood/runtime/internal';
import { checkExamples } from './check-examples.ts';
import { counted, warnOfMisspeltLabels, warnOfOverlap } from './warnings.ts';

const MAX_EXAMPLES = 250_000;
const MAX_INTENTS = 2000;
/** Each intent gives this share of its rows to calibration, where that needs rows of its own. */
const HELD_OUT_SHARE = 0.2;

interface Ingredients {
  examples: readonly Example[];
  validation?: readonly Example[];
  unknownLabels?: readonly string[];
  method: Method;
  seed: number;
  warn: (message: string) => void;
}

/** Turns the user's examples into what a method trains on. `allRows` also has the rows that were held out. */
export function prepare(ingredients: Ingredients): { data: TrainingData; allRows: TrainingRow[] } {
  const { unknownLabels = DEFAULT_UNKNOWN_LABELS, method, seed, warn } = ingredients;
  if (ingredients.examples?.length > MAX_EXAMPLES) {
    throw new InputError(`There are ${ingredients.examples.length} examples; the limit is ${MAX_EXAMPLES}.`);
  }
  const examples = clean(ingredients.examples, 'examples', warn);
  if (examples.length === 0) throw new InputError('There are no examples to train on.');
  if (!Array.isArray(unknownLabels)) throw new InputError('unknownLabels must be an array of labels.');
  const given = [...new Set(examples.map(({ label }) => label))].sort();
  for (const pattern of ingredients.unknownLabels ?? []) {
    if (!given.some((label) => matchesLabel(label, [pattern])))
      warn(`No example has the out-of-scope label ${JSON.stringify(pattern)}.`);
  }
  const labels = given.filter((label) => !matchesLabel(label, unknownLabels));
  if (labels.length < 2) {
    const found = labels.length === 0 ? 'only out-of-scope ones' : `only ${JSON.stringify(labels[0])}`;
    throw new InputError(`Training needs examples of at least two intents; found ${found}.`);
  }
  if (labels.length > MAX_INTENTS) {
    throw new InputError(
      `There are ${labels.length} intents; the limit is ${MAX_INTENTS}. Are text and label swapped?`,
    );
  }

  const allRows = toRows(examples, labels);
  const known = new Set(labels);
  let negatives = [...new Set(examples.filter(({ label }) => !known.has(label)).map(({ text }) => text))].sort();
  if (negatives.length > 0 && !method.usesNegatives) {
    warn(
      `Left out ${counted(negatives.length, 'out-of-scope example')}: the ${method.name} method cannot learn from them.`,
    );
    negatives = [];
  }

  let split = { rows: allRows, validation: [] as TrainingRow[] };
  if (ingredients.validation) {
    const validation = clean(ingredients.validation, 'validation', warn);
    split.validation = toRows(validation, labels);
    for (const message of [
      ...warnOfMisspeltLabels(validation, labels, unknownLabels),
      ...warnOfOverlap(split.validation, allRows),
    ])
      warn(message);
    if (split.validation.length === 0)
      throw new InputError('No validation row has the label of an intent in training.');
  } else if (!method.leavesOneOut) {
    split = holdOut(allRows, seed);
  }
  return { data: { labels, ...split, negatives, seed }, allRows };
}

function clean(given: readonly Example[], name: string, warn: Ingredients['warn']): Example[] {
  const cleaned = checkExamples(given, name).map(({ text, label }) => ({ ...cleanText(text), label }));
  const kept = cleaned.filter(({ text }) => text !== '');
  const cut = kept.filter(({ truncated }) => truncated).length;
  if (kept.length < cleaned.length)
    warn(`Left out ${counted(cleaned.length - kept.length, 'empty text')} of the ${name}.`);
  if (cut > 0) warn(`Cut ${counted(cut, 'text')} of the ${name} to ${CHARACTERS_READ} characters.`);
  return kept;
}

/** The distinct rows of known intents, by label and then by text. */
function toRows(examples: readonly Example[], labels: readonly string[]): TrainingRow[] {
  const byLabel = new Map(labels.map((label) => [label, new Map<string, number>()]));
  for (const { text, label } of examples) {
    const counts = byLabel.get(label);
    counts?.set(text, (counts.get(text) ?? 0) + 1);
  }
  return [...byLabel.values()].flatMap((counts, label) =>
    [...counts.keys()].sort().map((text) => ({ text, label, count: counts.get(text) as number })),
  );
}

/** An intent's only row stays in training. */
function holdOut(allRows: readonly TrainingRow[], seed: number): { rows: TrainingRow[]; validation: TrainingRow[] } {
  const random = new Random(seed);
  const byLabel: TrainingRow[][] = [];
  for (const row of allRows) {
    byLabel[row.label] ??= [];
    byLabel[row.label].push(row);
  }
  const share = (size: number): number => (size < 2 ? 0 : Math.max(1, Math.round(size * HELD_OUT_SHARE)));
  const held = new Set(byLabel.flatMap((rows) => random.shuffle(rows).slice(0, share(rows.length))));
  return { rows: allRows.filter((row) => !held.has(row)), validation: allRows.filter((row) => held.has(row)) };
}

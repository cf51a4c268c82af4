import { InputError } from '@ood/core/errors';
import { Random } from '@ood/core/random';
import { counted, groupBy } from '@ood/core/tally';
import { checkDeclarations } from '../slots/check-declarations.ts';
import type { SlotDeclarations } from '../slots/slot-data.ts';
import { checkExamples } from './check-examples.ts';
import { CHARACTERS_READ, cleanText } from './clean-text.ts';
import type { Example, Origin, PlacedExample, Slot, TrainingData, TrainingRow } from './example.ts';
import { matchesLabel, OUT_OF_SCOPE } from './out-of-scope.ts';
import { type LabelOptions, readLabels } from './read-labels.ts';
import { warnOfConflicts, warnOfSmallIntents } from './warnings.ts';

const MAX_EXAMPLES = 250_000;
const MAX_INTENTS = 2000;
/** Each intent gives this share of its rows to calibration, where that needs rows of its own. */
const HELD_OUT_SHARE = 0.2;

/** What a method needs of its training data. */
export interface MethodTraits {
  name: string;
  /** `fit` gives `leftOut` scores when there are no validation rows, so no rows need be held out. */
  leavesOneOut?: boolean;
  usesNegatives?: boolean;
  findsSlots?: boolean;
}

export interface PrepareOptions extends LabelOptions {
  /** Labelled texts to set the threshold from. Without them it comes from the training examples. */
  validation?: readonly Example[];
  /** The slots that are a list of values, a pattern or a type. Any other is learnt from its marks alone. */
  slots?: SlotDeclarations;
  /** Default 0. */
  seed?: number;
  onWarning?: (message: string) => void;
}

/** Turns the user's examples into what a method trains on. `strangers` are the out-of-scope validation texts. */
export function prepare(
  given: readonly Example[],
  method: MethodTraits,
  options: PrepareOptions,
): { data: TrainingData; strangers: string[] } {
  const { seed = 0, onWarning: warn = console.warn } = options;
  if (given?.length > MAX_EXAMPLES)
    throw new InputError(`There are ${given.length} examples; the limit is ${MAX_EXAMPLES}.`);
  const cleaned = clean(given, 'examples', warn);
  if (cleaned.length === 0) throw new InputError('There are no examples to train on.');
  const written = [...new Set(cleaned.map(({ label }) => label))];
  for (const pattern of options.unknownLabels ?? []) {
    if (!written.some((label) => matchesLabel(label, pattern)))
      warn(`No example has the out-of-scope label ${JSON.stringify(pattern)}.`);
  }
  const examples = readLabels(cleaned, { ...options, among: 'examples', onWarning: warn });
  const labels = intentsOf(examples);

  const rows = toRows(examples, labels);
  let negatives = [...new Set(outOfScopeTexts(examples))].sort();
  if (negatives.length > 0 && !method.usesNegatives) {
    warn(
      `Left out ${counted(negatives.length, 'out-of-scope example')}: the ${method.name} method cannot learn from them.`,
    );
    negatives = [];
  }
  for (const message of [...warnOfConflicts(rows, negatives, labels), ...warnOfSmallIntents(rows, labels)])
    warn(message);
  const teachers = new Map(examples.flatMap(({ text, by }) => (by ? [[text, by] as const] : [])));
  const [marks, slots] = [marksOf(examples), checkDeclarations(options.slots ?? {})];
  if (!method.findsSlots && Object.keys(slots).length + [...marks.values()].flat().length > 0)
    warn(`Left out the slots: the ${method.name} method finds none. The default method does.`);
  const data = { labels, rows, validation: [], negatives, origins: originsOf(examples), teachers, marks, slots, seed };
  if (!options.validation)
    return { data: method.leavesOneOut ? data : { ...data, ...holdOut(rows, seed) }, strangers: [] };

  const { unknownLabels } = options;
  const held = readLabels(clean(options.validation, 'validation', warn), {
    among: 'test',
    intents: labels,
    unknownLabels,
    onWarning: warn,
  });
  const validation = toRows(held, labels);
  if (validation.length === 0) throw new InputError('No validation row has the label of an intent in training.');
  return { data: { ...data, validation }, strangers: outOfScopeTexts(held) };
}

function clean(given: readonly Example[], name: string, warn: (message: string) => void): PlacedExample[] {
  const cleaned = checkExamples(given, name).map((example) => {
    const { text, truncated } = cleanText(example.text);
    const shift = example.text.length - example.text.trimStart().length;
    const slots = example.slots
      ?.map((slot) => ({
        ...slot,
        start: Math.max(slot.start - shift, 0),
        end: Math.min(slot.end - shift, text.length),
      }))
      .filter(({ start, end }) => start < end);
    return { ...example, text, truncated, slots };
  });
  const kept = cleaned.filter(({ text }) => text !== '');
  const cut = kept.filter(({ truncated }) => truncated).length;
  if (kept.length < cleaned.length)
    warn(`Left out ${counted(cleaned.length - kept.length, 'empty text')} of the ${name}.`);
  if (cut > 0) warn(`Cut ${counted(cut, 'text')} of the ${name} to ${CHARACTERS_READ} characters.`);
  return kept;
}

const outOfScopeTexts = (examples: readonly Example[]): string[] =>
  examples.flatMap(({ text, label }) => (label === OUT_OF_SCOPE ? [text] : []));

function intentsOf(examples: readonly Example[]): string[] {
  const labels = [...new Set(examples.map(({ label }) => label))].filter((label) => label !== OUT_OF_SCOPE).sort();
  if (labels.length < 2) {
    const found = labels.length === 0 ? 'only out-of-scope ones' : `only ${JSON.stringify(labels[0])}`;
    throw new InputError(`Training needs examples of at least two intents; found ${found}.`);
  }
  if (labels.length > MAX_INTENTS) {
    throw new InputError(
      `There are ${labels.length} intents; the limit is ${MAX_INTENTS}. Are text and label swapped?`,
    );
  }
  return labels;
}

function originsOf(examples: readonly Example[]): Map<string, Origin> {
  return new Map(examples.flatMap(({ text, origin }) => (origin ? [[text, origin] as const] : [])));
}

/** Of two rows with one text, that with more marks holds, whatever their order. */
function marksOf(examples: readonly Example[]): Map<string, Slot[]> {
  const marked = examples.flatMap(({ text, slots }) => (slots ? [{ text, slots, key: JSON.stringify(slots) }] : []));
  marked.sort((a, b) => a.slots.length - b.slots.length || (a.key < b.key ? -1 : 1));
  return new Map(marked.map(({ text, slots }) => [text, slots]));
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
  const byLabel = [...groupBy(allRows, ({ label }) => label).values()];
  const share = (size: number): number => (size < 2 ? 0 : Math.max(1, Math.round(size * HELD_OUT_SHARE)));
  const held = new Set(byLabel.flatMap((rows) => random.shuffle(rows).slice(0, share(rows.length))));
  return { rows: allRows.filter((row) => !held.has(row)), validation: allRows.filter((row) => held.has(row)) };
}

import type { Example, Model, TrainOptions } from '@ood/classifier';
import { leaveEachOut } from '@ood/classifier/leave-out';
import { groupBy } from '@ood/core/tally';
import { meanAndDeviation, openWorldMetrics } from '@ood/metrics';
import { anything, checkOptions, LISTENERS, type Listeners, strings } from '@ood/runtime/checks';
import { checkExamples, cleanText, OUT_OF_SCOPE, readLabels, textKey } from '@ood/runtime/examples';
import { argMax } from '@ood/runtime/math';
import { requireExamples } from '@ood/runtime/model';
import { findDuplicates } from './find-duplicates.ts';
import { findLeanings } from './find-leanings.ts';
import { findOverlaps } from './find-overlaps.ts';
import { findSuspects } from './find-suspects.ts';
import type { Check, PlacedRow, Suspect } from './findings.ts';

const SETTINGS = {
  encoder: anything,
  unknownLabels: strings,
  newIntents: strings,
  seed: anything,
  backend: anything,
  threads: anything,
  cache: anything,
};

/** A model brings its own settings, and takes only the listeners. */
export type CheckOptions = Listeners & Pick<TrainOptions, keyof typeof SETTINGS>;

const EXAMPLES = { least: 5, good: 10 };

/**
 * How good a model of these examples will be, and what to mend in them. It needs no test file: each example is scored by a
 * model that was trained without it.
 *
 * @example
 * const { metrics, suspects } = await check(await readExamples('intents.csv'));
 * suspects[0]; // { text: 'wake me at six', label: 'play_music', suggested: 'set_alarm', … }
 */
export async function check(
  source: readonly (Example & { file?: string; line?: number })[] | Model,
  options: CheckOptions = {},
): Promise<Check> {
  const given = isModel(source) ? requireExamples(source.data, 'be checked') : source;
  checkOptions<Listeners>(options, isModel(source) ? LISTENERS : { ...SETTINGS, ...LISTENERS });
  const like = isModel(source) ? source : undefined;
  // Training warns of some of what is reported here in full, and stops at a misspelt label, which is a finding here.
  const settings = {
    seed: like?.data.seed,
    ...options,
    newIntents: like?.labels ?? options.newIntents,
    onWarning() {},
  };
  // Left in, a misspelt label is an intent that draws in the right rows, and its own row cannot be doubted.
  const meant = new Map<string, string>();
  const onSlip = (label: string, other?: string): unknown => other && meant.set(label, other);
  const checked = checkExamples(given, 'examples').filter(({ text }) => textKey(text) !== '');
  const read = readLabels(checked, { ...settings, among: 'examples', onSlip });
  // A finding shows an out-of-scope label as the file has it.
  const written = read.map(
    ({ text, label, file = null, line = null }, row): PlacedRow => ({
      text,
      label: label === OUT_OF_SCOPE ? checked[row].label : label,
      file,
      line,
    }),
  );
  const rows = written.map((row) => ({ ...row, label: meant.get(row.label) ?? row.label }));
  const newIntents = [...new Set(read.map(({ label }) => meant.get(label) ?? label))].filter(
    (label) => label !== OUT_OF_SCOPE,
  );
  const { labels, leftOut } = await leaveEachOut(rows, { ...settings, newIntents }, like);

  const known = new Set(labels);
  const meaningOf = (label: string | null): string => (label !== null && known.has(label) ? label : OUT_OF_SCOPE);
  const guessed = leftOut.flatMap(({ text, label, classScores }) =>
    label === null ? [] : [{ text, label, guess: labels[argMax(classScores)] }],
  );
  const measured =
    guessed.length > 0
      ? openWorldMetrics({
          truth: guessed.map(({ label }) => label),
          predicted: guessed.map(({ guess }) => guess),
          labels,
        })
      : undefined;
  const scored = measured?.perLabel.filter(({ support }) => support > 0) ?? [];
  const byLabel = groupBy(rows, ({ label }) => label);
  const intents = labels.map((label) => ({
    label,
    examples: new Set(byLabel.get(label)?.map(({ text }) => textKey(text))).size,
    accuracy: scored.find((own) => own.label === label)?.recall ?? null,
  }));

  const places = groupBy(
    written,
    ({ text, label }) => `${meaningOf(meant.get(label) ?? label)}\n${cleanText(text).text}`,
  );
  const placesOf = ({ text, label }: { text: string; label: string | null }): PlacedRow[] =>
    places.get(`${meaningOf(label)}\n${text}`) ?? [];
  const misspelt = written.flatMap((row): Suspect[] => {
    const suggested = meant.get(row.label);
    const advice = `Rename it to ${suggested}. If it is an intent of its own, give it more examples.`;
    return suggested === undefined ? [] : [{ ...row, suggested, doubt: 'misspelt', gap: 1, advice }];
  });
  const doubted = findSuspects(leftOut, labels).flatMap(({ example, ...found }) => {
    const advice = `Move it to ${found.suggested} if that is what it means. If its label is right, add more examples like it.`;
    return placesOf(example).flatMap((row) => (meant.has(row.label) ? [] : { ...row, ...found, advice }));
  });
  return {
    examples: rows.length,
    metrics: {
      accuracy: measured?.accuracy ?? null,
      macroF1: measured ? meanAndDeviation(scored.map(({ f1 }) => f1)).mean : null,
    },
    intents: intents.toSorted((a, b) => (a.accuracy ?? -1) - (b.accuracy ?? -1)),
    suspects: [...misspelt, ...doubted],
    overlaps: findOverlaps(guessed, placesOf),
    duplicates: findDuplicates(rows, meaningOf),
    leanings: findLeanings(rows.filter(({ label }) => known.has(label))),
    thin: intents
      .filter(({ examples }) => examples < EXAMPLES.least)
      .sort((a, b) => a.examples - b.examples)
      .map(({ label, examples }) => ({
        label,
        examples,
        advice: `Add at least ${EXAMPLES.least - examples} more in other words; ${EXAMPLES.good} in all are clearly better.`,
      })),
  };
}

function isModel(source: readonly Example[] | Model): source is Model {
  return typeof (source as Model | undefined)?.predict === 'function';
}

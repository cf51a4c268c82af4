import type { Example, Model, TrainOptions } from '@ood/classifier';
import { checkExamples, trainLeavingOut } from '@ood/classifier/internal';
import { argMax } from '@ood/engine';
import { meanAndDeviation, openWorldMetrics } from '@ood/metrics';
import { cleanText, refuseStrayOptions } from '@ood/runtime/internal';
import { groupBy } from '../group-by.ts';
import { examplesOf, OUT_OF_SCOPE } from '../model-parts.ts';
import { LISTENERS, type Listeners } from '../options.ts';
import { textKey } from '../text-key.ts';
import { findDuplicates } from './find-duplicates.ts';
import { findMisspellings } from './find-misspellings.ts';
import { findOverlaps } from './find-overlaps.ts';
import { findSuspects } from './find-suspects.ts';
import type { Check, PlacedRow, Suspect } from './findings.ts';

const SETTINGS = ['encoder', 'unknownLabels', 'seed', 'backend', 'threads', 'cache'] as const;

/** A model brings its own settings, and takes only the listeners. */
export type CheckOptions = Listeners & Pick<TrainOptions, (typeof SETTINGS)[number]>;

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
  const given = isModel(source) ? examplesOf(source, 'be checked') : source;
  refuseStrayOptions(options, isModel(source) ? LISTENERS : [...SETTINGS, ...LISTENERS]);
  const written = checkExamples(given, 'examples')
    .map((example, index): PlacedRow => {
      const { file = null, line = null } = given[index] as Partial<PlacedRow>;
      return { ...example, file, line };
    })
    .filter(({ text }) => textKey(text) !== '');
  const meant = findMisspellings(isModel(source) ? [] : written);
  const rows = written.map((row) => ({ ...row, label: meant.get(row.label) ?? row.label }));
  // Training warns of some of what is reported here in full.
  const { onProgress, signal, onWarning: _, ...settings } = options;
  const { model, leftOut } = await trainLeavingOut(rows, isModel(source) ? source : settings, {
    onProgress,
    signal,
    onWarning() {},
  });
  const { labels } = model;
  await model.dispose();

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

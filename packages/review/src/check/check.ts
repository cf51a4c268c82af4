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
import { findOverlaps } from './find-overlaps.ts';
import { findSuspects } from './find-suspects.ts';
import type { Check, PlacedRow } from './findings.ts';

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
  const rows = checkExamples(given, 'examples')
    .map((example, index): PlacedRow => {
      const { file = null, line = null } = given[index] as Partial<PlacedRow>;
      return { ...example, file, line };
    })
    .filter(({ text }) => textKey(text) !== '');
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

  const placesOf = groupBy(rows, ({ text, label }) => `${meaningOf(label)}\n${cleanText(text).text}`);
  return {
    examples: rows.length,
    metrics: {
      accuracy: measured?.accuracy ?? null,
      macroF1: measured ? meanAndDeviation(scored.map(({ f1 }) => f1)).mean : null,
    },
    intents: intents.toSorted((a, b) => (a.accuracy ?? -1) - (b.accuracy ?? -1)),
    suspects: findSuspects(leftOut, labels).flatMap(({ example, suggested, gap }) => {
      const advice = `Move it to ${suggested} if that is what it means. If its label is right, add more examples like it.`;
      const places = placesOf.get(`${meaningOf(example.label)}\n${example.text}`) ?? [];
      return places.map(({ text, label, file, line }) => ({ text, label, suggested, file, line, gap, advice }));
    }),
    overlaps: findOverlaps(guessed),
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

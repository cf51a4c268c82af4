import { InputError } from '@ood/core';
import type { Example } from '@ood/data';
import type { LeftOutScore, Method, Score, Scorer, TrainingData } from '@ood/models/method';
import { DEFAULT_THRESHOLDS, resolveThresholds, scoreTexts, type Thresholds } from '@ood/runtime/internal';
import { createContext, openScorer, RUN_OPTIONS, type RunOptions } from './context.ts';
import { loadMethod } from './load-method.ts';
import { Model } from './model.ts';
import { resolveOptions } from './options.ts';
import { prepare } from './prepare.ts';
import {
  labelSizes,
  warnOfConflicts,
  warnOfConfusions,
  warnOfSmallIntents,
  warnOfThinCalibration,
} from './warnings.ts';

export interface TrainOptions extends RunOptions, Partial<Thresholds> {
  /** A built-in method's name, or a method of your own. Default `kernel`. */
  method?: string | Method;
  /** The method's own options. */
  options?: Record<string, unknown>;
  /** `high` takes minutes in place of seconds, for a larger encoder. It is an option of the default method. */
  effort?: 'normal' | 'high';
  /** Labelled texts to set the threshold from. Without them it comes from the training examples. */
  validation?: readonly Example[];
  /** For the bench's `vocabulary=all-splits`, a paper's protocol: the texts that will be scored. */
  heldOutTexts?: readonly string[];
  /** The labels that mean out of scope; `*` matches anything. Default `out_of_scope`, `out_of_scope/*`, `None`, `oos`, `nlu_fallback`. */
  unknownLabels?: readonly string[];
  /** Default 0. */
  seed?: number;
}

// A misspelled setting would otherwise be ignored, in JavaScript.
const SETTINGS = [
  'method',
  'options',
  'effort',
  'falseReject',
  'margin',
  'validation',
  'heldOutTexts',
  'unknownLabels',
  'seed',
  ...RUN_OPTIONS,
];
/** Fewer scores than the default rate needs say next to nothing of how familiar a text is. */
const LEAST_CALIBRATION = 9;

/**
 * Trains a classifier that can answer "none of these".
 *
 * @example
 * const model = await train(await readExamples('intents.csv'), { falseReject: 0.1 });
 * await model.save('intents.ood');
 */
export async function train(examples: readonly Example[], settings: TrainOptions = {}): Promise<Model> {
  const stray = Object.keys(settings).find((name) => !SETTINGS.includes(name));
  if (stray !== undefined) throw InputError.unknown('setting', stray, SETTINGS);
  const { method: chosen = 'kernel', validation, unknownLabels, seed = 0, encoder, effort } = settings;
  const method = typeof chosen === 'string' ? await loadMethod(chosen) : chosen;
  const options = resolveOptions(method, {
    ...settings.options,
    ...(encoder !== undefined && { encoder }),
    ...(effort !== undefined && { effort }),
  });
  const thresholds = resolveThresholds(settings, DEFAULT_THRESHOLDS);
  const context = createContext(settings);
  const warn = context.onWarning;
  context.signal?.throwIfAborted();

  const { data, allRows } = prepare({ examples, validation, unknownLabels, method, seed, warn });
  const { labels } = data;
  for (const message of [...warnOfConflicts(allRows, data.negatives, labels), ...warnOfSmallIntents(allRows, labels)])
    warn(message);

  const { state, leftOut } = await method.fit({ ...data, heldOutTexts: settings.heldOutTexts }, options, {
    ...context,
    cacheTexts: true,
    encoder: encoder ?? (settings.options?.encoder as string | undefined),
  });
  const scorer = await openScorer(method, { state, options }, context);
  const scored = await scoreCalibrationTexts(data, scorer, leftOut);
  context.signal?.throwIfAborted();
  const rule = method.hasBoundary && settings.falseReject === undefined ? 'boundary' : 'rate';
  for (const message of [
    ...warnOfConfusions(scored, labels),
    ...(rule === 'rate' ? warnOfThinCalibration(scored.length, thresholds.falseReject) : []),
  ])
    warn(message);

  const calibration = Float64Array.from(scored, ({ score }) => score.oodScore).sort();
  const policy = { labels, rule, ...thresholds, calibration, leastCalibration: LEAST_CALIBRATION } as const;
  const origin = { method: method.name, options, seed, ...(unknownLabels && { unknownLabels: [...unknownLabels] }) };
  return new Model({ ...origin, ...policy, state }, method, scorer, warn, context);
}

async function scoreCalibrationTexts(
  { rows, validation, labels }: TrainingData,
  scorer: Scorer,
  leftOut: LeftOutScore[] = [],
): Promise<{ label: number; score: Score }[]> {
  if (validation.length > 0) {
    const scores = await scoreTexts(
      scorer,
      validation.map(({ text }) => text),
    );
    return validation.flatMap(({ label, count }, row) =>
      Array.from({ length: count }, () => ({ label, score: scores[row] })),
    );
  }
  // Without its only example an intent is unknown, so that example's score is not a valid text's.
  const sizes = labelSizes(rows, labels);
  return leftOut.map((score) => ({ label: rows[score.row].label, score })).filter(({ label }) => sizes[label] > 1);
}

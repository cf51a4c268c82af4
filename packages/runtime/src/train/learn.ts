import { InputError } from '@ood/core/errors';
import { groupBy } from '@ood/core/tally';
import { checkOptions, LISTENERS, type Listeners } from '../checks/check-options.ts';
import { type Rules, strings } from '../checks/rules.ts';
import type { Example } from '../examples/example.ts';
import { OUT_OF_SCOPE } from '../examples/out-of-scope.ts';
import { sampleTraffic, tally } from '../examples/tally-log.ts';
import { declaredSlots, requireExamples } from '../kernel/kernel-state.ts';
import { sum } from '../math/vector.ts';
import type { Model } from '../model/model.ts';
import type { ModelData } from '../model/model-data.ts';
import { predict } from '../model/predict.ts';
import type { Scorer } from '../model/score.ts';
import type { Prediction } from '../policy/decide.ts';
import { LEAST_ANSWERS } from '../policy/evidence.ts';
import { AIM_RULES, type AimOptions, resolveWishes } from '../policy/fit-policy.ts';
import type { ThresholdSource } from '../policy/policy.ts';
import { resolvePolicy } from '../policy/predict-options.ts';
import { fitWithEncoderOf } from './fit-with-encoder.ts';
import { mergeAnswers } from './merge-answers.ts';
import { type AccuracyChange, measureProgress } from './progress.ts';
import { type Answer, readAnswers } from './read-answers.ts';
import { hashOfLog, type LoggedText, warnOfRepeats } from './traffic.ts';

export interface LearnOptions extends AimOptions, Listeners {
  /** The log that the questions came from. With it a rate or a precision is surer. */
  log?: readonly string[];
  /** Labels that are meant as new intents, however like a known one they look. */
  newIntents?: readonly string[];
}

const RULES: Rules<LearnOptions> = { log: strings, newIntents: strings, ...AIM_RULES, ...LISTENERS };

export interface Lesson<Learnt extends Model = Model> {
  /** Not yet saved. It shares the encoder with the model that was given, and is disposed of by itself. */
  model: Learnt;
  /** False where the model had learnt all this before. */
  changed: boolean;
  /** How many answers were new examples, changed an example's label, or were known; and how many rows were blank. */
  added: number;
  relabelled: number;
  known: number;
  blank: number;
  /** How many of those added are out of scope. */
  outOfScope: number;
  newIntents: { label: string; examples: number }[];
  /** Intents whose every example was relabelled. */
  lostIntents: string[];
  threshold: ThresholdSource;
  /** The shares of the log that are rejected. Null without a log. */
  rejected: { before: number; after: number } | null;
  /** Null with fewer than ten answers of an even sample. */
  accuracy: AccuracyChange | null;
  /** Whether the new model is clearly worse at its aim than the one that was given, which should then stay. */
  worse: boolean;
}

/** So many texts of a log place the threshold to within a point. */
const LOG_SAMPLE = 3000;

/**
 * Adds answers to a model's examples, trains it again, and sets its threshold and `confidence` for the traffic. An answer
 * for an example's own text relabels that example.
 *
 * @example
 * const lesson = await learn(model, [{ text: 'where is my parcel', label: 'track_order' }]);
 * await lesson.model.predict('where has my parcel got to');
 */
export async function learn<Given extends Model>(
  model: Given,
  rows: readonly Answer[],
  options: LearnOptions = {},
): Promise<Lesson<Given>> {
  checkOptions(options, RULES);
  const { data } = model;
  const earlier = requireExamples(data, 'learn');
  const { onWarning = await model.use(async (engine) => engine.onWarning) } = options;
  const answers = readAnswers(rows, { ...options, intents: data.labels, unknownLabels: data.unknownLabels, onWarning });
  if (answers.length === 0) {
    const file = [...new Set(rows.flatMap((row) => row.file ?? []))].join(', ') || undefined;
    throw new InputError(
      'There are no answers. Write an intent, or out_of_scope, in the "label" column of some rows.',
      { file },
    );
  }
  const log = options.log && sampleTraffic(tally(options.log), LOG_SAMPLE);
  for (const message of warnOfRepeats(log ?? [])) onWarning(message);
  const before = log && (await rejectedShare(model, log));

  let merged = mergeAnswers(earlier, answers, onWarning);
  if (!rows.some(({ picked }) => picked) && (await passForSample(model, merged.added, before)))
    merged = mergeAnswers(
      earlier,
      answers.map((answer) => ({ ...answer, origin: 'even' })),
      () => {},
    );
  const { examples, added, relabelled, known } = merged;
  const byLabel = groupBy(examples, ({ label }) => label);
  const intents = [...byLabel.keys()].filter((label) => label !== OUT_OF_SCOPE);
  const { aim, margin, strict } = data.policy;
  const wishes = resolveWishes(options, data.policy, intents);
  const isNewLog = log !== undefined && hashOfLog(log) !== data.log;
  const changed =
    added.length + relabelled.length > 0 ||
    isNewLog ||
    JSON.stringify(wishes) !== JSON.stringify({ aim, margin, strict });

  // Warnings about the examples were given when they were first trained on.
  const { onProgress, signal } = options;
  const settings = {
    ...data,
    slots: declaredSlots(data),
    newIntents: intents,
    wishes,
    log,
    onProgress,
    signal,
    onWarning() {},
  };
  const fit = changed ? await fitWithEncoderOf(model, examples, settings) : { data, answers: [], score: undefined };
  const learnt = model.with({
    ...keepingMeasuredThreshold(fit.data, data),
    hasUnmarkedAnswers: data.hasUnmarkedAnswers,
  });
  return {
    model: learnt,
    changed,
    added: added.length,
    relabelled: relabelled.length,
    known: known.length,
    blank: rows.length - answers.length,
    outOfScope: added.filter(({ label }) => label === OUT_OF_SCOPE).length,
    newIntents: learnt.labels
      .filter((label) => !data.labels.includes(label))
      .map((label) => ({ label, examples: byLabel.get(label)?.length ?? 0 })),
    lostIntents: data.labels.filter((label) => !byLabel.has(label)),
    threshold: learnt.threshold,
    rejected: log && before !== undefined ? { before, after: await rejectedShare(learnt, log, fit.score) } : null,
    ...(await measureProgress(model, learnt.data, fit.answers, merged)),
  };
}

/** `score` is the model's own, from a fit that has scored the log already. */
async function rejectedShare(model: Model, log: readonly LoggedText[], score?: Scorer['score']): Promise<number> {
  const texts = log.map(({ text }) => text);
  const predictions = (await model.use((_, scorer) =>
    predict({ ...scorer, score: score ?? scorer.score }, resolvePolicy(model.data), texts),
  )) as Prediction[];
  const rejected = log.filter((_, row) => predictions[row].reason !== 'accepted');
  return sum(rejected.map(({ weight }) => weight)) / sum(log.map(({ weight }) => weight));
}

/** Where no row says how it was picked they pass for a sample, unless they are mostly what the model rejected. */
async function passForSample(model: Model, added: readonly Example[], rejectedInLog = 0.5): Promise<boolean> {
  if (added.length < LEAST_ANSWERS) return false;
  const rejected = await rejectedShare(
    model,
    added.map(({ text }) => ({ text, weight: 1 })),
  );
  return 1 - rejected >= (1 - rejectedInLog) / 2;
}

/** A few answers hardly move the scores, and tell less of the traffic than the rows that the model was calibrated on. */
function keepingMeasuredThreshold(fresh: ModelData, earlier: ModelData): ModelData {
  const { policy } = earlier;
  const wasMeasured = policy.source.from === 'calibration' || policy.source.from === 'validation';
  const isSameAim = JSON.stringify(fresh.policy.aim) === JSON.stringify(policy.aim);
  if (!wasMeasured || !isSameAim || fresh.policy.source.from !== 'examples') return fresh;
  return { ...fresh, policy: { ...policy, lenient: [], margin: fresh.policy.margin, strict: fresh.policy.strict } };
}

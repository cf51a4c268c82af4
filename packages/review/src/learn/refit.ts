import type { Example, Model } from '@ood/classifier';
import { fitConfidence, partsOf, retrain, withData } from '@ood/classifier/internal';
import { sum } from '@ood/engine';
import { familiarity, isUnfamiliar } from '@ood/runtime/internal';
import { scoreLog } from '../log/score-log.ts';
import type { Logged } from '../log/tally.ts';
import { meansOutOfScope } from '../model-parts.ts';
import type { Listeners } from '../options.ts';
import { textKey } from '../text-key.ts';
import { alignWithLog, calibrationScores } from './calibration-scores.ts';
import { type Notes, notedAmong, type ThresholdSource } from './notes.ts';
import { scoreLeftOut } from './score-left-out.ts';

/** Fewer answers than this say less of the traffic than the examples do. */
export const LEAST_ANSWERS = 10;
/** Texts that were picked for doubt are no sample of the traffic, so they count for less in `confidence`. */
const DOUBT_WEIGHT = 0.25;

/** Trains on the examples, and sets the threshold and `confidence` from the best that there is. */
export async function refit(
  model: Model,
  examples: readonly Example[],
  notes: Notes,
  log: readonly (Logged & { weight: number })[] | undefined,
  listeners: Listeners,
): Promise<{ model: Model; rejected?: number }> {
  const { onProgress, signal } = listeners;
  const intents = new Set(
    [...new Set(examples.map(({ label }) => label))].filter((label) => !meansOutOfScope(label, model)),
  );
  const noted = notedAmong(examples, intents, notes);
  const answers = noted.length < LEAST_ANSWERS ? [] : await scoreLeftOut(model, examples, noted, listeners);
  const valid = answers.filter(({ intent }) => intent !== null);
  const validSample = valid.filter(({ even }) => even);
  let threshold: ThresholdSource = { from: 'examples', answers: 0 };
  const validity = new Map(examples.map(({ text, label }) => [textKey(text), intents.has(label)]));
  const mayBeValid = log?.filter(({ key }) => validity.get(key) !== false) ?? [];
  if (Math.min(mayBeValid.length, answers.length) >= LEAST_ANSWERS && valid.length > 0)
    threshold = { from: 'log', answers: answers.length };
  else if (validSample.length >= Math.max(LEAST_ANSWERS, 1 / (model.falseReject || 1)))
    threshold = { from: 'answers', answers: validSample.length };

  const fitted = await retrain(model, examples, { keepThreshold: threshold.from !== 'examples', onProgress, signal });
  try {
    // At a rate of 0 a verdict holds all but the threshold, which is not known yet.
    const lenient = withData(fitted, { falseReject: 0 });
    const scored = await (log && scoreLog(lenient, log, listeners));
    await lenient.dispose();
    let { calibration } = partsOf(fitted).data;
    if (threshold.from === 'answers') calibration = Float64Array.from(validSample, ({ oodScore }) => oodScore).sort();
    let judged = answers;
    if (threshold.from === 'log' && scored) {
      const traffic = scored.map((text) => ({ ...text, valid: validity.get(text.key) }));
      judged = alignWithLog(answers, traffic);
      calibration = calibrationScores(judged, traffic);
    }
    const learnt = withData(fitted, {
      calibration,
      calibrated: threshold.from !== 'examples' || undefined,
      confidence: fitConfidence(
        judged.map((answer) => ({ ...answer, truth: answer.intent, weight: answer.even ? 1 : DOUBT_WEIGHT })),
      ),
      notes: { ...partsOf(model).data.notes, review: { ...notes, threshold } },
    });
    if (partsOf(model).data.calibrated && threshold.from === 'examples')
      listeners.onWarning?.(
        'The threshold that was set from traffic does not fit the new model. Learn with the log, or calibrate again.',
      );
    const verdicts = scored?.map(({ accepted, oodScore, weight }) => {
      const standing = { oodScore, familiarity: familiarity(oodScore, calibration) };
      return { weight, accepted: accepted && !isUnfamiliar(standing, partsOf(learnt).data) };
    });
    return { model: learnt, rejected: verdicts && rejectedShare(verdicts) };
  } finally {
    await fitted.dispose();
  }
}

export function rejectedShare(log: readonly { accepted: boolean; weight: number }[]): number {
  return sum(log.map(({ accepted, weight }) => (accepted ? 0 : weight))) / sum(log.map(({ weight }) => weight));
}

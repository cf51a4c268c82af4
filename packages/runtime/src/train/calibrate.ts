import { InputError } from '@ood/core/errors';
import { checkOptions } from '../checks/check-options.ts';
import { strings } from '../checks/rules.ts';
import type { Example } from '../examples/example.ts';
import { textKey } from '../examples/text-key.ts';
import type { Model } from '../model/model.ts';
import { scoreRawTexts } from '../model/predict.ts';
import { precisionOf, rateOf } from '../policy/aim.ts';
import type { Judged } from '../policy/evidence.ts';
import { AIM_RULES, type AimOptions, fitPolicy, resolveWishes } from '../policy/fit-policy.ts';
import { compareThresholds, type ThresholdReport } from './outcome.ts';
import { readTestRows, type TestOptions } from './test-rows.ts';
import { withoutTrainedOn } from './trained-on.ts';

export interface CalibrateOptions extends AimOptions, TestOptions {}

export interface Calibration<Calibrated extends Model = Model> extends ThresholdReport {
  /** The same classifier, with its threshold and `confidence` set from the rows. */
  model: Calibrated;
  inScope: number;
  outOfScope: number;
}

/**
 * Sets the threshold and `confidence` from labelled real traffic, which is less tidy than examples. Nothing is trained again.
 *
 * @example
 * const { model: calibrated, outcome } = await calibrate(model, traffic, { aim: { precision: 0.95 } });
 */
export async function calibrate<Given extends Model>(
  model: Given,
  examples: readonly Example[],
  options: CalibrateOptions = {},
): Promise<Calibration<Given>> {
  checkOptions(options, { ...AIM_RULES, unknownLabels: strings });
  const { data } = model;
  const wishes = resolveWishes(options, { ...data.policy, aim: model.aim ?? 'accuracy' }, data.labels);
  return model.use(async ({ onWarning }, scorer) => {
    const rows = withoutTrainedOn(readTestRows(model, examples, { ...options, onWarning }), data.trainedOn, onWarning);
    if (rows.length === 0) throw new InputError('There are no examples to calibrate on.');
    const scores = await scoreRawTexts(
      scorer,
      rows.map(({ text }) => text),
    );
    const answers = rows.flatMap(({ text, truth }, row): Judged[] => {
      const score = scores[row];
      return score
        ? [{ ...score, key: textKey(text), truth: truth === null ? null : data.labels.indexOf(truth), even: true }]
        : [];
    });
    const valid = answers.filter(({ truth }) => truth !== null);
    if (valid.length === 0)
      throw new InputError("No row has the label of one of the model's intents, so none can calibrate it.");
    if (valid.length === answers.length && rateOf(wishes.aim) === undefined)
      onWarning(
        'No row is out of scope, so the aim cannot weigh letting such texts through. Add some, as often as they come.',
      );

    const policy = fitPolicy({ valid, from: 'calibration', answers, scale: data.policy.scale }, wishes, onWarning);
    const [precision, bound] = [precisionOf(wishes.aim) ?? 0, policy.source.precisionBound ?? 1];
    if (bound < precision) {
      throw new InputError(
        `These rows cannot promise a precision of ${precision}; the most is ${Math.floor(100 * bound) / 100}. Aim lower, label more rows, or improve the examples.`,
      );
    }
    const calibrated = { ...data, policy, missed: null, log: null, builtFrom: null };
    return {
      model: model.with(calibrated),
      inScope: valid.length,
      outOfScope: answers.length - valid.length,
      ...compareThresholds(data, calibrated, answers),
    };
  });
}

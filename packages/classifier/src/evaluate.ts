import type { LabelMetrics } from '@ood/metrics';
import type { Figures, NamedSpan, SlotFigures } from '@ood/metrics/evaluation';
import { evaluate, slotFigures } from '@ood/metrics/evaluation';
import type { Example, Model, Prediction, PredictOptions } from '@ood/runtime';
import { isTrainedOn, readTestRows, type TestOptions } from '@ood/runtime/steps';

export interface EvaluatedRow extends Prediction {
  /** The right intent, or null for a text that is out of scope. */
  truth: string | null;
  /** The slots that the row marks, if any. */
  marked?: NamedSpan[];
}

export interface Evaluation extends SlotFigures {
  inScope: number;
  outOfScope: number;
  metrics: Figures;
  /** Empty for a label-free method. */
  intents: LabelMetrics[];
  /** The wrong answers, the most confident first. */
  mistakes: EvaluatedRow[];
  /** Every row, in the order given. */
  rows: EvaluatedRow[];
}

export async function evaluateModel(
  model: Model,
  examples: readonly Example[],
  options: PredictOptions,
  reading: TestOptions,
): Promise<Evaluation> {
  return model.use(async ({ onWarning }) => {
    const labelled = readTestRows(model, examples, { ...reading, onWarning });
    const valid = labelled.filter(({ truth }) => truth !== null);
    const trained = valid.filter(isTrainedOn(model.data.trainedOn)).length;
    if (trained > valid.length / 2) {
      onWarning(
        `${trained} of the ${valid.length} valid rows are training examples. Unless real traffic repeats them as often, these figures flatter the model.`,
      );
    }
    const predictions = await model.predict(
      labelled.map(({ text }) => text),
      options,
    );
    const rows = predictions.map((prediction, row) => ({ ...prediction, ...labelled[row] }));
    return {
      ...evaluate(rows, model.data.labels, model.labelFree),
      ...slotFigures(rows.filter(({ truth }) => truth !== null)),
    };
  });
}

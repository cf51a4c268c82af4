import { writeWhole } from '@ood/core/files';
import { falseRejectInterval } from '@ood/metrics';
import type { Example, FoundSlot, PredictOptions } from '@ood/runtime';
import { boolean, checkOptions, strings } from '@ood/runtime/checks';
import { encodeModel, Model as RuntimeModel } from '@ood/runtime/model';
import type { TestOptions } from '@ood/runtime/steps';
import type { CalibrateOptions, Calibration as RuntimeCalibration } from '@ood/runtime/train';
import type { Evaluation } from './evaluate.ts';

export interface Calibration<Intent extends string = string> extends RuntimeCalibration<Model<Intent>> {
  /** With 95% confidence, the share of valid requests like these that will be found unfamiliar lies in this range. */
  interval: { low: number; high: number };
}

/** The runtime's model, with files and measurement. Get one from `train` or `load`. What only these methods need loads when they are called. */
export class Model<Intent extends string = string, Slot extends FoundSlot = FoundSlot> extends RuntimeModel<
  Intent,
  Slot
> {
  /**
   * Measures the model on labelled texts. A label that it does not know means out of scope.
   *
   * @example
   * const { metrics, mistakes } = await model.evaluate(await readExamples('test.csv'));
   */
  async evaluate(examples: readonly Example[], options: PredictOptions & TestOptions = {}): Promise<Evaluation> {
    const { unknownLabels, ...ofPrediction } = options;
    checkOptions({ unknownLabels }, { unknownLabels: strings });
    return (await import('./evaluate.ts')).evaluateModel(this, examples, ofPrediction, { unknownLabels });
  }

  /**
   * Sets the threshold and `confidence` from labelled real traffic, which is less tidy than training examples. Nothing is retrained.
   *
   * @example
   * const { model: calibrated, interval } = await model.calibrate(traffic, { falseReject: 0.05 });
   */
  async calibrate(examples: readonly Example[], options?: CalibrateOptions): Promise<Calibration<Intent>> {
    const result = await (await import('@ood/runtime/train')).calibrate(this, examples, options);
    return {
      ...result,
      interval: falseRejectInterval({ rows: result.inScope, rate: result.model.falseReject as number }),
    };
  }

  /** Writes the model as one file. A file that is already there is replaced whole or not at all. */
  async save(file: string): Promise<void> {
    return writeWhole(file, await this.toBytes());
  }

  /**
   * The bytes of a model that holds its encoder, and so answers with no cache and no network: through `load`, or through
   * `open` of `@ood/runtime`. It has no texts, which may be users' messages, unless `examples` is true.
   *
   * @example
   * await writeFile('public/intents.ood', await model.export());
   */
  async export(options: { examples?: boolean } = {}): Promise<Uint8Array> {
    checkOptions(options, { examples: boolean });
    const { exportKernel } = await import('./kernel/export-kernel.ts');
    return encodeModel(await this.use((engine) => exportKernel(this.data, options.examples ?? false, engine)));
  }
}

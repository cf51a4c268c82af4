import { InputError } from '@ood/core';
import type { Example } from '@ood/data';
import { falseRejectInterval } from '@ood/metrics';
import { decide, isUnfamiliar, type Prediction, resolveThresholds, type Thresholds } from './decide.ts';
import { type Evaluation, evaluate } from './evaluate.ts';
import type { Method, Scorer, WordShare } from './method.ts';
import { type ModelData, writeModelFile } from './model-file.ts';
import { scoreTexts } from './score-texts.ts';
import { checkExamples, cleanText } from './texts.ts';
import { warnOfStrangeLabels, warnOfThinCalibration, warnOfTrainingTexts } from './warnings.ts';

export interface Calibration {
  /** The same classifier, with its threshold set from the rows. */
  model: Model;
  inScope: number;
  outOfScope: number;
  /** With 95% confidence, the share of valid requests like these that will be found unfamiliar lies in this range. */
  interval: { low: number; high: number };
  /** The shares of these rows that were rejected before and after. Out of scope is null where there are no such rows. */
  rejected: Record<'before' | 'after', { inScope: number; outOfScope: number | null }>;
}

/** A trained classifier. Get one from `train` or `load`. It never changes. */
export class Model {
  readonly #data: ModelData;
  readonly #method: Method;
  readonly #scorer: Scorer;
  readonly #warn: (message: string) => void;

  constructor(data: ModelData, method: Method, scorer: Scorer, warn: (message: string) => void) {
    this.#data = data;
    this.#method = method;
    this.#scorer = scorer;
    this.#warn = warn;
  }

  get method(): string {
    return this.#data.method;
  }

  /** The intents that it was trained on. */
  get labels(): readonly string[] {
    return [...this.#data.labels];
  }

  /** Whether it only tells in scope from out of scope, and names no intent. */
  get labelFree(): boolean {
    return this.#method.labelFree ?? false;
  }

  /** Whether `explain` can split its score into words. */
  get explains(): boolean {
    return this.#scorer.explain !== undefined;
  }

  /** Null where the method's own boundary decides. */
  get falseReject(): number | null {
    return this.#data.rule === 'rate' ? this.#data.falseReject : null;
  }

  get margin(): number {
    return this.#data.margin;
  }

  /** How many texts its threshold comes from. */
  get calibrationTexts(): number {
    return this.#data.calibration.length;
  }

  /** What it computes on in this process: `native`, `native-cuda`, `webgpu` or `wasm`. */
  get backend(): string {
    return this.#scorer.backend;
  }

  /**
   * Names the intent of a text, or of each text of an array.
   *
   * @example
   * const { label, reason } = await model.predict('has it shipped yet?', { falseReject: 0.05 });
   */
  predict(text: string, thresholds?: Partial<Thresholds>): Promise<Prediction>;
  predict(texts: readonly string[], thresholds?: Partial<Thresholds>): Promise<Prediction[]>;
  predict(input: string | readonly string[], thresholds?: Partial<Thresholds>): Promise<Prediction | Prediction[]>;
  async predict(
    input: string | readonly string[],
    thresholds: Partial<Thresholds> = {},
  ): Promise<Prediction | Prediction[]> {
    const texts: unknown[] = Array.isArray(input) ? [...input] : [input];
    if (!texts.every((text) => typeof text === 'string'))
      throw new InputError('predict takes a string or an array of strings.');
    const rule = this.#rule(thresholds);
    const cleaned = texts.map(cleanText);
    const distinct = [...new Set(cleaned.map(({ text }) => text))].filter((text) => text !== '');
    const scores = new Map((await scoreTexts(this.#scorer, distinct)).map((score, index) => [distinct[index], score]));
    const predictions = cleaned.map(({ text, truncated }, index) => {
      const score = scores.get(text);
      return decide(texts[index], score && truncated ? { ...score, truncated } : score, rule);
    });
    return Array.isArray(input) ? predictions : predictions[0];
  }

  /**
   * Each word's share of a text's `oodScore`, for the likelihood methods. The shares sum to the score.
   *
   * @example
   * await model.explain('wake my llama'); // [{ word: 'wake', share: -2.1 }, …, { word: 'llama', share: 6.3 }, …]
   */
  async explain(text: string): Promise<WordShare[]> {
    if (!this.#scorer.explain) {
      throw new InputError(`The ${this.method} method has no score for each word; the simple and gen methods do.`);
    }
    const clean = cleanText(text).text;
    return clean === '' ? [] : this.#scorer.explain(clean);
  }

  /**
   * Measures the model on labelled texts. A label that it does not know means out of scope.
   *
   * @example
   * const { metrics, mistakes } = await model.evaluate(await readExamples('test.csv'));
   */
  async evaluate(examples: readonly Example[], thresholds: Partial<Thresholds> = {}): Promise<Evaluation> {
    const checked = checkExamples(examples, 'examples');
    const known = new Set(this.#data.labels);
    for (const message of warnOfStrangeLabels(checked, known)) this.#warn(message);
    const predictions = await this.predict(
      checked.map(({ text }) => text),
      thresholds,
    );
    const rows = checked.map(({ label }, row) => ({ ...predictions[row], truth: known.has(label) ? label : null }));
    for (const message of warnOfTrainingTexts(rows.filter(({ truth }) => truth !== null))) this.#warn(message);
    return evaluate(rows, this.#data.labels, this.labelFree);
  }

  /**
   * Sets the threshold from labelled real traffic, which is less tidy than training examples. Nothing is retrained.
   *
   * @example
   * const { model: calibrated, interval } = await model.calibrate(traffic, { falseReject: 0.05 });
   */
  async calibrate(examples: readonly Example[], thresholds: Partial<Thresholds> = {}): Promise<Calibration> {
    const resolved = resolveThresholds(thresholds, this.#data);
    const rows = (await this.evaluate(examples)).rows.filter(({ reason }) => reason !== 'empty');
    const [valid, foreign] = [rows.filter(({ truth }) => truth !== null), rows.filter(({ truth }) => truth === null)];
    if (valid.length === 0)
      throw new InputError("No row has the label of one of the model's intents, so none can calibrate it.");
    for (const message of warnOfThinCalibration(valid.length, resolved.falseReject)) this.#warn(message);
    const calibration = Float64Array.from(valid, ({ oodScore }) => oodScore as number).sort();
    const data: ModelData = { ...this.#data, ...resolved, rule: 'rate', calibration };
    const rejectedUnder = (rule: ModelData): Calibration['rejected']['after'] => {
      const share = (among: Prediction[]): number =>
        among.filter(({ oodScore }) => isUnfamiliar(oodScore as number, rule)).length / among.length;
      return { inScope: share(valid), outOfScope: foreign.length > 0 ? share(foreign) : null };
    };
    return {
      model: new Model(data, this.#method, this.#scorer, this.#warn),
      inScope: valid.length,
      outOfScope: foreign.length,
      interval: falseRejectInterval({ rows: valid.length, rate: resolved.falseReject }),
      rejected: { before: rejectedUnder(this.#data), after: rejectedUnder(data) },
    };
  }

  /** Writes the model as one file. A file that is already there is replaced whole or not at all. */
  save(file: string): Promise<void> {
    return writeModelFile(file, this.#data);
  }

  #rule(thresholds: Partial<Thresholds>): ModelData {
    const resolved = resolveThresholds(thresholds, this.#data);
    const rule = thresholds.falseReject === undefined ? this.#data.rule : 'rate';
    if (rule === 'rate' && resolved.falseReject !== this.falseReject) {
      for (const message of warnOfThinCalibration(this.calibrationTexts, resolved.falseReject)) this.#warn(message);
    }
    return { ...this.#data, ...resolved, rule };
  }
}

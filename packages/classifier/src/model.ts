import { InputError } from '@ood/core';
import { writeWhole } from '@ood/core/files';
import { DEFAULT_UNKNOWN_LABELS, type Example } from '@ood/data';
import type { Context, Method, Scorer, WordShare } from '@ood/models/method';
import type { Prediction, PredictOptions } from '@ood/runtime';
import {
  cleanText,
  decide,
  encodeModel,
  Lease,
  type ModelData,
  type Policy,
  PREDICT_OPTIONS,
  predict,
  refuseStrayOptions,
  resolvePolicy,
  scoreRawTexts,
  strayOptions,
} from '@ood/runtime/internal';
import {
  CALIBRATE_OPTIONS,
  type CalibrateOptions,
  type Calibration,
  calibrate,
  type LabelledScore,
} from './calibration/calibrate.ts';
import { checkExamples } from './check-examples.ts';
import { createContext } from './context.ts';
import { type Evaluation, evaluate } from './evaluate.ts';
import { examplesOf } from './kernel/stored-kernel.ts';
import { warnOfStrangeLabels, warnOfThinCalibration, warnOfTrainingTexts } from './warnings.ts';

type MethodTraits = Pick<Method, 'labelFree'>;

/** What a model is made of, for our own packages. */
export interface ModelParts {
  data: ModelData;
  method: MethodTraits;
  lease: Lease;
  context: Context;
}

export let partsOf: (model: Model) => ModelParts;

/** A trained classifier. Get one from `train` or `load`. It never changes. */
export class Model {
  readonly #data: ModelData;
  readonly #method: MethodTraits;
  readonly #lease: Lease;
  readonly #context: Context;
  readonly #scorer: Pick<Scorer, 'backend'> & { explains: boolean };

  static {
    partsOf = (model) => ({ data: model.#data, method: model.#method, lease: model.#lease, context: model.#context });
  }

  constructor(
    data: ModelData,
    method: MethodTraits,
    scorer: Scorer,
    warn: (message: string) => void,
    context: Context = createContext({}),
  ) {
    this.#data = data;
    this.#method = method;
    this.#lease = new Lease(scorer);
    // The signal and the progress listener belong to the call that made the model.
    this.#context = { ...context, onWarning: warn, onProgress: () => {}, signal: undefined };
    this.#scorer = { backend: scorer.backend, explains: scorer.explain !== undefined };
  }

  get method(): string {
    return this.#data.method;
  }

  /** The intents that it was trained on. */
  get labels(): readonly string[] {
    return [...this.#data.labels];
  }

  /** The labels that mean out of scope. */
  get unknownLabels(): readonly string[] {
    return [...(this.#data.unknownLabels ?? DEFAULT_UNKNOWN_LABELS)];
  }

  /** What the default method was trained on, out-of-scope rows included. Null where they were not kept. */
  get examples(): Example[] | null {
    return examplesOf(this.#data);
  }

  /** Whether it only tells in scope from out of scope, and names no intent. */
  get labelFree(): boolean {
    return this.#method.labelFree ?? false;
  }

  /** Whether `explain` can split its score into words. */
  get explains(): boolean {
    return this.#scorer.explains;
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

  /** What it computes on in this process: `native`, `native-bfloat16`, `native-cuda`, `webgpu`, `wasm` or `javascript`. */
  get backend(): string {
    return this.#scorer.backend;
  }

  /**
   * Names the intent of a text, or of each text of an array.
   *
   * @example
   * const { label, reason } = await model.predict('has it shipped yet?', { falseReject: 0.05 });
   */
  predict(text: string, options?: PredictOptions): Promise<Prediction>;
  predict(texts: readonly string[], options?: PredictOptions): Promise<Prediction[]>;
  predict(input: string | readonly string[], options?: PredictOptions): Promise<Prediction | Prediction[]>;
  async predict(input: string | readonly string[], options: PredictOptions = {}): Promise<Prediction | Prediction[]> {
    const policy = this.#policy(options);
    return this.#lease.use((scorer) => predict(scorer, policy, input));
  }

  /**
   * Each word's share of a text's `oodScore`, for the likelihood methods. The shares sum to the score.
   *
   * @example
   * await model.explain('wake my llama'); // [{ word: 'wake', share: -2.1 }, …, { word: 'llama', share: 6.3 }, …]
   */
  async explain(text: string): Promise<WordShare[]> {
    if (!this.explains) {
      throw new InputError(`The ${this.method} method has no score for each word; the simple and gen methods do.`);
    }
    const clean = cleanText(text).text;
    return clean === '' ? [] : this.#lease.use(async (scorer) => scorer.explain?.(clean) ?? []);
  }

  /**
   * Measures the model on labelled texts. A label that it does not know means out of scope.
   *
   * @example
   * const { metrics, mistakes } = await model.evaluate(await readExamples('test.csv'));
   */
  async evaluate(examples: readonly Example[], options: PredictOptions = {}): Promise<Evaluation> {
    const policy = this.#policy(options);
    const rows = (await this.#scoreLabelled(examples)).map(({ text, score, truth }) => ({
      ...decide(text, score, policy),
      truth,
    }));
    return evaluate(rows, this.#data.labels, this.labelFree);
  }

  /**
   * Sets the threshold and `confidence` from labelled real traffic, which is less tidy than training examples. Nothing is retrained.
   *
   * @example
   * const { model: calibrated, interval } = await model.calibrate(traffic, { falseReject: 0.05 });
   */
  async calibrate(examples: readonly Example[], options: CalibrateOptions = {}): Promise<Calibration> {
    this.#warnOfStray(options, CALIBRATE_OPTIONS);
    const rows = await this.#scoreLabelled(examples);
    const { data, ...outcome } = calibrate(this.#data, rows, options, this.#context.onWarning);
    return { model: withData(this, data), ...outcome };
  }

  /** Writes the model as one file. A file that is already there is replaced whole or not at all. */
  async save(file: string): Promise<void> {
    return writeWhole(file, await this.toBytes());
  }

  /** The bytes that `save` writes, which `load` takes. */
  toBytes(): Promise<Uint8Array> {
    return encodeModel(this.#data);
  }

  /**
   * The bytes of a model that holds its encoder, and so answers with no cache and no network: through `load`, or through
   * `open` of `@ood/runtime`. With `examples: false` the training texts are left out.
   *
   * @example
   * await writeFile('public/intents.ood', await model.export({ examples: false }));
   */
  async export(options: { examples?: boolean } = {}): Promise<Uint8Array> {
    refuseStrayOptions(options, ['examples']);
    const { examples = true } = options;
    if (typeof examples !== 'boolean')
      throw new InputError(`"examples" is true or false; got ${JSON.stringify(examples)}.`);
    const { exportKernel } = await import('./kernel/export-kernel.ts');
    return encodeModel(await exportKernel(this.#data, examples, this.#context));
  }

  /** Frees the encoder, once the calls under way are done and no other model shares it. */
  dispose(): Promise<void> {
    return this.#lease.end();
  }

  async #scoreLabelled(examples: readonly Example[]): Promise<LabelledScore[]> {
    const checked = checkExamples(examples, 'examples');
    this.#warn(warnOfStrangeLabels(checked, this.#data.labels, [...DEFAULT_UNKNOWN_LABELS, ...this.unknownLabels]));
    const texts = checked.map(({ text }) => text);
    const scores = await this.#lease.use((scorer) => scoreRawTexts(scorer, texts));
    const known = new Set(this.#data.labels);
    const rows = checked.map(({ text, label }, row) => ({
      text,
      score: scores[row],
      truth: known.has(label) ? label : null,
    }));
    this.#warn(warnOfTrainingTexts(rows.filter(({ truth }) => truth !== null)));
    return rows;
  }

  #policy(options: PredictOptions): Policy {
    this.#warnOfStray(options, PREDICT_OPTIONS);
    const policy = resolvePolicy(this.#data, options);
    if (policy.rule === 'rate' && policy.falseReject !== this.falseReject)
      this.#warn(warnOfThinCalibration(this.calibrationTexts, policy.falseReject));
    return policy;
  }

  /** These functions were released taking any options, so a stray one cannot be an error. */
  #warnOfStray(options: object, valid: readonly string[]): void {
    this.#warn(strayOptions(options, valid).map((message) => `${message} It is ignored.`));
  }

  #warn(messages: readonly string[]): void {
    for (const message of messages) this.#context.onWarning(message);
  }
}

/** The same classifier under another policy, or with other notes. */
export function withData(model: Model, changes: Partial<Omit<ModelData, 'state'>>): Model {
  const { data, method, lease, context } = partsOf(model);
  // A field that is undefined has no place in the file.
  const fields = Object.entries({ ...data, ...changes }).filter(([, value]) => value !== undefined);
  return new Model(
    Object.fromEntries(fields) as unknown as ModelData,
    method,
    lease.scorer,
    context.onWarning,
    context,
  );
}

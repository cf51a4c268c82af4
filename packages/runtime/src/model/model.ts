import { InputError } from '@ood/core/errors';
import { cleanText } from '../examples/clean-text.ts';
import type { Example } from '../examples/example.ts';
import type { FallbackOptions } from '../fallback/predict-with-fallback.ts';
import { encodeModel } from '../file/model-bytes.ts';
import { answersOf, kernelOf, slotNames } from '../kernel/kernel-state.ts';
import type { Aim } from '../policy/aim.ts';
import type { Prediction } from '../policy/decide.ts';
import type { ThresholdSource } from '../policy/policy.ts';
import {
  type CallPolicy,
  type PredictOptions,
  resolvePolicy,
  warnOfThinCalibration,
} from '../policy/predict-options.ts';
import type { FoundSlot } from '../slots/slot-data.ts';
import type { Engine } from './engine.ts';
import { Lease } from './lease.ts';
import type { ModelData } from './model-data.ts';
import { predict } from './predict.ts';
import type { Scorer, WordShare } from './score.ts';

/** A trained classifier: plain data, and what computes with it. It never changes. */
export class Model<Intent extends string = string, Slot extends FoundSlot = FoundSlot> {
  readonly #data: ModelData;
  readonly #lease: Lease<Engine>;
  readonly #scorer: Scorer;
  #usualPolicy: CallPolicy | undefined;
  /** Whether it only tells in scope from out of scope, and names no intent. */
  readonly labelFree: boolean;
  /** What it computes on in this process: `native`, `native-bfloat16`, `native-cuda`, `webgpu`, `wasm` or `javascript`. */
  readonly backend: string;

  constructor(data: ModelData, engine: Engine) {
    this.#data = data;
    this.#scorer = engine.scorerOf(data.state);
    this.#lease = new Lease(engine);
    this.labelFree = engine.labelFree ?? false;
    this.backend = engine.backend;
  }

  /** What its file holds. Its shape may change with the format. */
  get data(): ModelData {
    return this.#data;
  }

  get method(): string {
    return this.#data.method;
  }

  /** The intents that it was trained on. */
  get labels(): readonly Intent[] {
    return [...this.#data.labels] as Intent[];
  }

  /** The names of its slots. */
  get slots(): readonly Slot['name'][] {
    return slotNames(this.#data);
  }

  /** The labels that mean out of scope, beside the usual ones. */
  get unknownLabels(): readonly string[] {
    return [...this.#data.unknownLabels];
  }

  /** What the default method was trained on, out-of-scope rows included. Null where they were not kept. */
  get examples(): Example[] | null {
    return kernelOf(this.#data)?.examples?.rows.map((example) => structuredClone(example)) ?? null;
  }

  /** Those of the examples that it learnt from sheets. */
  get answers(): Example[] {
    return answersOf(this.#data).map((example) => ({ ...example }));
  }

  /** Whether `explain` can split its score into words. */
  get explains(): boolean {
    return this.#scorer.explain !== undefined;
  }

  /** What its threshold is set for. Null where the method's own boundary decides. */
  get aim(): Aim | null {
    return this.#data.policy.aim;
  }

  /** What its threshold was set from. */
  get threshold(): ThresholdSource {
    return { ...this.#data.policy.source };
  }

  /** The share of texts like its calibration texts that it turns away. Null where the method's own boundary decides. */
  get falseReject(): number | null {
    return this.#data.policy.falseReject;
  }

  get margin(): number {
    return this.#data.policy.margin;
  }

  /** How many texts `familiarity` is measured against. */
  get calibrationTexts(): number {
    return this.#data.policy.calibration.length;
  }

  /**
   * Names the intent of a text, or of each text of an array.
   *
   * @example
   * const { label, reason } = await model.predict('has it shipped yet?', { falseReject: 0.05 });
   */
  predict(text: string, options?: FallbackOptions): Promise<Prediction<Intent, Slot>>;
  predict(texts: readonly string[], options?: FallbackOptions): Promise<Prediction<Intent, Slot>[]>;
  predict(
    input: string | readonly string[],
    options?: FallbackOptions,
  ): Promise<Prediction<Intent, Slot> | Prediction<Intent, Slot>[]>;
  predict(input: string | readonly string[], options?: FallbackOptions): Promise<Prediction | Prediction[]> {
    return this.use(async ({ onWarning }, scorer) => {
      if (options?.fallback === undefined) return predict(scorer, this.#policy(options, onWarning), input);
      const { predictWithFallback } = await import('../fallback/predict-with-fallback.ts');
      return predictWithFallback(this, input, options, onWarning);
    });
  }

  /**
   * Each word's share of a text's `oodScore`, for the likelihood methods. The shares sum to the score.
   *
   * @example
   * await model.explain('wake my llama'); // [{ word: 'wake', share: -2.1 }, …, { word: 'llama', share: 6.3 }, …]
   */
  async explain(text: string): Promise<WordShare[]> {
    if (!this.explains)
      throw new InputError(`The ${this.method} method has no score for each word; the simple and gen methods do.`);
    const clean = cleanText(text).text;
    return clean === '' ? [] : this.use(async (_, scorer) => scorer.explain?.(clean) ?? []);
  }

  /** The bytes of its file. */
  toBytes(): Promise<Uint8Array> {
    return encodeModel(this.#data);
  }

  /** Frees the encoder, once the calls under way are done and no other model shares it. */
  dispose(): Promise<void> {
    return this.#lease.end();
  }

  /** For functions that build on a model: its engine, which is not disposed of while they work. */
  use<Result>(work: (engine: Engine, scorer: Scorer) => Promise<Result>): Promise<Result> {
    return this.#lease.use((engine) => work(engine, this.#scorer));
  }

  /** A model of other data, which shares this one's engine and is disposed of by itself. */
  with(data: ModelData): this {
    return new (this.constructor as new (data: ModelData, engine: Engine) => this)(data, this.#lease.engine);
  }

  #policy(options: PredictOptions | undefined, warn: Engine['onWarning']): CallPolicy {
    if (options === undefined) {
      this.#usualPolicy ??= resolvePolicy(this.#data);
      return this.#usualPolicy;
    }
    const policy = resolvePolicy(this.#data, options);
    const rate = options.falseReject;
    if (rate && rate !== this.falseReject)
      for (const message of warnOfThinCalibration(this.#data.policy, rate)) warn(message);
    return policy;
  }
}

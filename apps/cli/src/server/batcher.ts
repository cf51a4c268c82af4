import { setImmediate } from 'node:timers/promises';
import type { Prediction, Thresholds } from '@ood/classifier';

type Predict = (texts: string[], thresholds: Partial<Thresholds>) => Promise<Prediction[]>;

interface Job {
  texts: string[];
  thresholds: Partial<Thresholds>;
  resolve: (predictions: Prediction[]) => void;
  reject: (error: unknown) => void;
}

/** Requests are joined up to this many texts. */
const BATCH_TEXTS = 64;

/** Joins the requests that arrive while the model is busy into one batch. A lone request does not wait for others. */
export class Batcher {
  readonly #predict: Predict;
  readonly #queue: Job[] = [];
  #waiting = 0;
  #working: Promise<void> | undefined;

  constructor(predict: Predict) {
    this.#predict = predict;
  }

  /** How many texts have no answer yet. */
  get waiting(): number {
    return this.#waiting;
  }

  submit(texts: string[], thresholds: Partial<Thresholds>): Promise<Prediction[]> {
    this.#waiting += texts.length;
    return new Promise((resolve, reject) => {
      this.#queue.push({ texts, thresholds, resolve, reject });
      this.#working ??= this.#work();
    });
  }

  /** Resolves when every request so far has its answer. */
  async drained(): Promise<void> {
    await this.#working;
  }

  async #work(): Promise<void> {
    while (this.#queue.length > 0) {
      // Requests that have already arrived get to join.
      await setImmediate();
      const jobs = this.#takeBatch();
      const texts = jobs.flatMap((job) => job.texts);
      try {
        const predictions = await this.#predict(texts, jobs[0].thresholds);
        for (const job of jobs) job.resolve(predictions.splice(0, job.texts.length));
      } catch (error) {
        for (const job of jobs) job.reject(error);
      }
      this.#waiting -= texts.length;
    }
    this.#working = undefined;
  }

  /** The oldest request, and those right behind it that fit and have the same thresholds. */
  #takeBatch(): Job[] {
    const [{ thresholds: first }] = this.#queue;
    let size = 0;
    const end = this.#queue.findIndex(({ texts, thresholds }, place) => {
      size += texts.length;
      return (
        place > 0 &&
        (size > BATCH_TEXTS || thresholds.falseReject !== first.falseReject || thresholds.margin !== first.margin)
      );
    });
    return this.#queue.splice(0, end < 0 ? this.#queue.length : end);
  }
}

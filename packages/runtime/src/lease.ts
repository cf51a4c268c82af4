import { OodError } from '@ood/core/errors';
import type { Scorer } from './score.ts';

/** How many models, and calls under way, hold each scorer. A calibrated model shares that of the one it came from. */
const holders = new WeakMap<Scorer, number>();

function hold(scorer: Scorer): void {
  holders.set(scorer, (holders.get(scorer) ?? 0) + 1);
}

async function letGo(scorer: Scorer): Promise<void> {
  const left = (holders.get(scorer) as number) - 1;
  holders.set(scorer, left);
  if (left === 0) await scorer.dispose?.();
}

/** One model's hold on a scorer, which is disposed of once no model and no call needs it. */
export class Lease {
  #scorer: Scorer | undefined;

  constructor(scorer: Scorer) {
    hold(scorer);
    this.#scorer = scorer;
  }

  get scorer(): Scorer {
    if (!this.#scorer) throw new OodError('The model has been disposed of. Open it again to use it.');
    return this.#scorer;
  }

  async use<Result>(work: (scorer: Scorer) => Promise<Result>): Promise<Result> {
    const { scorer } = this;
    hold(scorer);
    try {
      return await work(scorer);
    } finally {
      await letGo(scorer);
    }
  }

  async end(): Promise<void> {
    const scorer = this.#scorer;
    this.#scorer = undefined;
    if (scorer) await letGo(scorer);
  }
}

import { OodError } from '@ood/core/errors';

interface Disposable {
  dispose?(): Promise<void>;
}

/** How many models, and calls under way, hold each engine. A calibrated or learnt model shares that of the one it came from. */
const holders = new WeakMap<Disposable, number>();

function hold(engine: Disposable): void {
  holders.set(engine, (holders.get(engine) ?? 0) + 1);
}

async function letGo(engine: Disposable): Promise<void> {
  const left = (holders.get(engine) as number) - 1;
  holders.set(engine, left);
  if (left === 0) await engine.dispose?.();
}

/** One model's hold on an engine, which is disposed of once no model and no call needs it. */
export class Lease<Engine extends Disposable> {
  #engine: Engine | undefined;

  constructor(engine: Engine) {
    hold(engine);
    this.#engine = engine;
  }

  get engine(): Engine {
    if (!this.#engine) throw new OodError('The model has been disposed of. Open it again to use it.');
    return this.#engine;
  }

  async use<Result>(work: (engine: Engine) => Promise<Result>): Promise<Result> {
    const { engine } = this;
    hold(engine);
    try {
      return await work(engine);
    } finally {
      await letGo(engine);
    }
  }

  async end(): Promise<void> {
    const engine = this.#engine;
    this.#engine = undefined;
    if (engine) await letGo(engine);
  }
}

// Piscina has only threads, where a crash of native code ends the server. Tinypool has processes, but queues whole tasks: we
// promise that a slice is put together from clients in turn at the moment a worker is free, and is redone if that worker dies.
import { setTimeout } from 'node:timers/promises';
import type { PredictOptions } from '@ood/classifier';
import { Refusal } from '../refusal.ts';
import { FairQueue, type Job, type Part } from './fair-queue.ts';
import type { Answer, Description, Setup } from './messages.ts';
import { type Listeners, toError, Worker } from './worker.ts';

export interface Request extends Job {
  options: PredictOptions;
  /** Drops what is left of the work. */
  signal: AbortSignal;
}

interface OpenRequest extends Request {
  answers: Answer[];
  answered: number;
  resolve: (answers: Answer[]) => void;
  reject: (error: unknown) => void;
}

export interface PoolOptions extends Listeners {
  workers: number;
  /** The cores that the workers share. */
  threads: number;
  onWorkerLost: (cause: string) => void;
}

const RESTART_PAUSE_MS = 1000;
const NO_WORKER = 'No worker is running. Try again shortly.';

/** The workers of one model, and the requests that it is to answer. All are given the same bytes, replacements too. */
export class Pool {
  readonly #setup: Setup;
  readonly #options: PoolOptions;
  readonly #workers = new Set<Worker>();
  readonly #ready = new Set<Worker>();
  readonly #busy = new Set<Worker>();
  readonly #requests = new Set<OpenRequest>();
  readonly #queue = new FairQueue<OpenRequest>();
  /** What a worker held when it ended. Each is tried again alone, in case it was the cause. */
  readonly #orphans: { part: Part<OpenRequest>; deaths: number }[] = [];
  #state: 'starting' | 'running' | 'stopped' = 'starting';
  #restartFailed = false;
  #dispatching?: NodeJS.Immediate;
  #onDrained?: () => void;

  constructor(setup: Setup, options: PoolOptions) {
    this.#setup = setup;
    this.#options = options;
  }

  get readyWorkers(): number {
    return this.#ready.size;
  }

  /** No worker runs, and the last try to start one failed. */
  get isDown(): boolean {
    return this.#restartFailed && this.#ready.size === 0;
  }

  async start(): Promise<Description> {
    const { workers, threads } = this.#options;
    const share = (place: number): number => Math.max(1, Math.floor((threads + place) / workers));
    const [first, ...others] = Array.from({ length: workers }, () => this.#spawn());
    // The first opens alone, since it may have to download the encoder.
    const description = await this.#open(first, share(0), this.#options);
    await Promise.all(others.map((worker, place) => this.#open(worker, share(place + 1))));
    if (this.#state === 'starting') this.#state = 'running';
    return description;
  }

  predict(request: Request): Promise<Answer[]> {
    return new Promise((resolve, reject) => {
      request.signal.throwIfAborted();
      if (this.isDown || this.#state === 'stopped') throw new Refusal(503, NO_WORKER);
      const open: OpenRequest = { ...request, answers: [], answered: 0, resolve, reject };
      request.signal.addEventListener('abort', () => this.#end(open, request.signal.reason));
      this.#requests.add(open);
      this.#queue.add(open);
      // Requests that have already arrived get to join the slice.
      this.#dispatching ??= setImmediate(() => {
        this.#dispatching = undefined;
        this.#dispatch();
      });
    });
  }

  /** Resolves when every request has its answer. */
  async drained(): Promise<void> {
    if (this.#requests.size > 0) await new Promise<void>((resolve) => (this.#onDrained = resolve));
  }

  /** Refuses what is left, and ends the workers. */
  async stop(): Promise<void> {
    this.#state = 'stopped';
    for (const request of this.#requests) this.#end(request, new Refusal(503, 'The server is shutting down.'));
    await Promise.all([...this.#workers].map((worker) => worker.kill()));
  }

  #spawn(): Worker {
    const worker = new Worker();
    this.#workers.add(worker);
    void worker.ended.then(() => this.#workers.delete(worker));
    return worker;
  }

  async #open(worker: Worker, threads: number, listeners?: Listeners): Promise<Description> {
    const description = await worker.open({ ...this.#setup, threads }, listeners).catch(async (error) => {
      await worker.kill();
      throw error;
    });
    this.#ready.add(worker);
    this.#restartFailed = false;
    void worker.ended.then((cause) => {
      this.#ready.delete(worker);
      if (this.#state === 'stopped') return;
      this.#options.onWorkerLost(cause);
      return this.#replace(threads);
    });
    this.#dispatch();
    return description;
  }

  async #replace(threads: number, earlierFailure?: string): Promise<void> {
    if (this.#state === 'stopped') return;
    try {
      await this.#open(this.#spawn(), threads);
    } catch (error) {
      const { message } = error as Error;
      this.#restartFailed = true;
      if (this.isDown) for (const request of this.#requests) this.#end(request, new Refusal(503, NO_WORKER));
      await setTimeout(RESTART_PAUSE_MS, undefined, { ref: false });
      if (message !== earlierFailure && this.#state === 'running')
        this.#options.onWarning?.(`Cannot start a worker, and will keep trying. ${message}`);
      void this.#replace(threads, message);
    }
  }

  #dispatch(): void {
    for (const worker of this.#ready) {
      if (this.#busy.has(worker)) continue;
      const orphan = this.#orphans.shift();
      if (orphan) void this.#run(worker, [orphan.part], orphan.deaths);
      else if (!this.#queue.isEmpty) void this.#run(worker, this.#queue.takeSlice());
    }
  }

  async #run(worker: Worker, parts: Part<OpenRequest>[], deaths = 0): Promise<void> {
    this.#busy.add(worker);
    try {
      const tasks = parts.map(({ job, start, end }) => ({ texts: job.texts.slice(start, end), options: job.options }));
      for (const [index, result] of (await worker.answer(tasks)).entries()) {
        const { job, start } = parts[index];
        if ('failure' in result) this.#end(job, toError(result));
        else this.#fill(job, start, result);
      }
    } catch (death) {
      // Workers may all be killed at once, so a part gets the blame only when it has outlasted more than all of them.
      if (deaths === this.#options.workers) this.#end(parts[0].job, death);
      else this.#orphans.push(...parts.map((part) => ({ part, deaths: deaths + 1 })));
    }
    this.#busy.delete(worker);
    this.#dispatch();
  }

  #fill(request: OpenRequest, start: number, answers: Answer[]): void {
    for (const [offset, answer] of answers.entries()) request.answers[start + offset] = answer;
    request.answered += answers.length;
    if (request.answered === request.texts.length) this.#end(request);
  }

  #end(request: OpenRequest, error?: unknown): void {
    if (!this.#requests.delete(request)) return;
    this.#queue.remove(request);
    if (error) request.reject(error);
    else request.resolve(request.answers);
    if (this.#requests.size === 0) this.#onDrained?.();
  }
}

import { fork } from 'node:child_process';
import type { LoadOptions } from '@ood/classifier';
import { InputError, OodError } from '@ood/core/errors';
import type { Answer, Description, Failure, Report, Setup, Task } from './messages.ts';

export type Listeners = Pick<LoadOptions, 'onProgress' | 'onWarning'>;

/** Named through dist/, so that it is also found from the sources. */
const PROGRAM = new URL('../../dist/workers/worker-main.js', import.meta.url);
/** A slice takes a fraction of a second, so a worker that is silent for this long has hung. */
const HUNG_MS = 60_000;

export const toError = ({ failure, isBadInput }: Failure): Error => new (isBadInput ? InputError : OodError)(failure);

/** A process that holds a model, and does one thing at a time. In a thread, a crash of native code would end the server. */
export class Worker {
  /** Gives the signal or the status that it ended with. */
  readonly ended: Promise<string>;
  readonly #child = fork(PROGRAM, { serialization: 'advanced', execArgv: [], stdio: ['ignore', 2, 2, 'ipc'] });
  #listeners: Listeners = {};
  #pending?: { resolve: (reply: unknown) => void; reject: (error: Error) => void };
  #death?: Error;

  constructor() {
    this.#child.on('message', (report: Report) => {
      if ('progress' in report) this.#listeners.onProgress?.(report.progress);
      else if ('warning' in report) this.#listeners.onWarning?.(report.warning);
      else this.#pending?.resolve(report.reply);
    });
    this.ended = new Promise((resolve) => {
      const end = (cause: string): void => {
        this.#death = new OodError(`A worker ended (${cause}).`);
        this.#pending?.reject(this.#death);
        resolve(cause);
      };
      this.#child.on('exit', (status, signal) => end(signal ?? `status ${status}`));
      this.#child.on('error', ({ message }) => end(message));
    });
  }

  /** The listeners hear only of the opening: later warnings would be about a client's options, and let it fill the log. */
  async open(setup: Setup, listeners: Listeners = {}): Promise<Description> {
    this.#listeners = listeners;
    const reply = await this.#order<Description | Failure>(setup);
    this.#listeners = {};
    if ('failure' in reply) throw toError(reply);
    return reply;
  }

  /** Rejects only if the worker ends. */
  answer(tasks: Task[]): Promise<(Answer[] | Failure)[]> {
    const watchdog = setTimeout(() => this.kill(), HUNG_MS);
    return this.#order<(Answer[] | Failure)[]>(tasks).finally(() => clearTimeout(watchdog));
  }

  kill(): Promise<string> {
    this.#child.kill('SIGKILL');
    return this.ended;
  }

  #order<Reply>(order: Setup | Task[]): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (this.#death) return reject(this.#death);
      this.#pending = { resolve: resolve as (reply: unknown) => void, reject };
      this.#child.send(order, (error) => error && this.kill());
    });
  }
}

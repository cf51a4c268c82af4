import { setTimeout } from 'node:timers/promises';
import type { LoadOptions, Thresholds } from '@ood/classifier';
import { InputError } from '@ood/core/errors';
import { usableCores } from '@ood/core/usable-cores';
import { claimOutput } from '@ood/review/outputs';
import { anything, boolean, callback, checkOptions, type Rules, string, strings } from '@ood/runtime/checks';
import { FeedbackSheet } from './feedback-sheet.ts';
import { createHandOver, HAND_OVER_RULES, type HandOverOptions } from './hand-off/hand-over.ts';
import { checkExposure } from './http/access.ts';
import { createApi } from './http/create-api.ts';
import { Listener } from './http/listener.ts';
import { LIMITS } from './limits.ts';
import { LiveModel } from './live-model.ts';
import { createMetrics } from './metrics.ts';
import { TrafficLog } from './traffic-log.ts';

export interface ServeOptions
  extends Omit<Thresholds, 'strict'>,
    HandOverOptions,
    Pick<LoadOptions, 'backend' | 'encoder' | 'onProgress' | 'onWarning'> {
  /** By default 3000. 0 takes a free one. */
  port?: number;
  /** By default 127.0.0.1. */
  host?: string;
  /** The processes that predict, each with a copy of the model. By default one for each thread, up to 4. */
  workers?: number;
  /** The threads that the workers share. By default the cores that the process may use. */
  threads?: number;
  /** The bearer token that a client must give. */
  apiKey?: string;
  /** False answers anyone who can reach the server. Otherwise one with no `apiKey` answers only this machine. */
  key?: boolean;
  /** The origins whose pages may call the server, or `*`. */
  cors?: readonly string[];
  /** A file to add a JSON line to for each text. It holds what users wrote. */
  log?: string;
  /** The sheet that `POST /feedback` adds answers to, and the language model its own. */
  answers?: string;
  /** False keeps, in the log and the sheet, the card numbers, emails and phone numbers that are otherwise masked. */
  redact?: boolean;
  /** Adds to the file that `log` names even if it is not a log. */
  force?: boolean;
  /** Lets clients see training texts. */
  showExamples?: boolean;
  /** The seconds that `close` gives to what was accepted. By default 30. */
  grace?: number;
  /** The file was replaced, and the new model answers. */
  onReload?: () => void;
  /** A request failed through no fault of the client. By default `console.error`. */
  onError?: (error: Error) => void;
}

export interface Server {
  /** Such as `http://127.0.0.1:3000`. */
  address: string;
  /** Takes no more connections, answers what was accepted, and ends the workers. */
  close(): Promise<void>;
}

const RULES: Rules<ServeOptions> = {
  ...{ port: anything, host: string, workers: anything, threads: anything, grace: anything },
  ...{ apiKey: string, key: boolean, cors: strings, showExamples: boolean },
  ...{ log: string, answers: string, redact: boolean, force: boolean },
  ...{ falseReject: anything, margin: anything, backend: anything, encoder: string },
  ...{ onProgress: callback, onWarning: callback, onReload: callback, onError: callback },
  ...HAND_OVER_RULES,
};
/** Each holds a model in memory, so further cores go to threads. */
const MOST_DEFAULT_WORKERS = 4;
/** After the grace time, how long the refusals get to reach their clients. */
const LAST_WORDS_MS = 500;

/**
 * Serves a model file over HTTP, and follows the file when it is replaced.
 *
 * @example
 * const server = await serve('intents.ood', { port: 0 });
 * await fetch(`${server.address}/predict`, { method: 'POST', body: '{"text": "has it shipped yet?"}' });
 * await server.close();
 */
export async function serve(file: string, options: ServeOptions = {}): Promise<Server> {
  if (typeof file !== 'string') throw new InputError('serve takes the path of a model file, as a string.');
  checkOptions(options, RULES);
  const { port = 3000, host = '127.0.0.1', apiKey, cors = [], showExamples = false, grace = 30 } = options;
  const { key = true, redact = true, force = false } = options;
  const { threads = usableCores(), workers = Math.min(threads, MOST_DEFAULT_WORKERS) } = options;
  const {
    falseReject,
    margin,
    backend,
    encoder,
    onProgress,
    onWarning = console.warn,
    onError = console.error,
  } = options;
  checkWhole('threads', threads, 1, 1024);
  checkWhole('workers', workers, 1, LIMITS.workers);
  checkWhole('grace', grace, 0, LIMITS.graceSeconds);
  checkExposure({ host, apiKey, key });
  if (options.log !== undefined) await claimOutput(options.log, 'log', { inputs: [file], force });
  const { answers } = options;
  const feedback =
    answers === undefined ? undefined : await FeedbackSheet.open(answers, { others: [file, options.log], redact });

  const metrics = createMetrics();
  const onLost = (lines: number): void => metrics.logLinesLost.inc(lines);
  const log = options.log === undefined ? undefined : new TrafficLog(options.log, { redact, onWarning, onLost });
  const handOver = createHandOver(options, { metrics, answers, redact, onWarning });
  const model = new LiveModel(file, {
    setup: { thresholds: { falseReject, margin }, showExamples, backend, encoder, findsDoubts: Boolean(handOver) },
    workers,
    threads,
    onProgress,
    onWarning,
    onWorkerLost(cause) {
      metrics.workersLost.inc();
      onWarning(`A worker ended (${cause}). Starting another.`);
    },
    onReload() {
      metrics.reloads.inc({ result: 'ok' });
      options.onReload?.();
    },
    onFailedReload({ message }) {
      metrics.reloads.inc({ result: 'failed' });
      onWarning(`Still serving the earlier model. ${message}`);
    },
  });
  let closing: Promise<void> | undefined;
  const isStopping = (): boolean => closing !== undefined;
  const listener = new Listener(
    (
      await createApi({
        model,
        metrics,
        log,
        feedback,
        handOver,
        apiKey,
        isOpen: !key,
        origins: cors,
        isStopping,
        onError,
      })
    ).routing,
  );

  async function close(): Promise<void> {
    const closed = listener.close().then(() => true);
    const closesWithin = (ms: number): Promise<boolean> =>
      Promise.race([closed, setTimeout(ms, false, { ref: false })]);
    const isInTime = await closesWithin(grace * 1000);
    await model.stop();
    if (!isInTime) {
      onWarning(`The grace time of ${grace} s is over. Any request that is left gets a 503.`);
      listener.refuseUnfinished();
      await closesWithin(LAST_WORDS_MS);
      listener.cut();
    }
    await feedback?.flushed();
    await log?.flushed();
    await handOver?.flushed();
  }

  try {
    await model.start();
    await log?.create();
    return { address: await listener.listen({ port, host }), close: () => (closing ??= close()) };
  } catch (error) {
    await model.stop();
    throw error;
  }
}

function checkWhole(option: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most)
    throw new InputError(`"${option}" is a whole number from ${least} to ${most}; got ${value}.`);
}

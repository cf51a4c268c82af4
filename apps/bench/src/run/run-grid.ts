import type { Cache } from '@ood/core';
import type { Dataset } from '@ood/data';
import type { BackendChoice } from '@ood/engine';
import { formatDuration, type ProgressLog } from '@ood/report';
import type { Cell } from '../cells.ts';
import type { Listeners } from '../datasets.ts';
import type { OwnMethods } from '../own-methods.ts';
import { type Executor, inThisProcess, type Job, type Outcome } from './job.ts';
import { makeJobs } from './make-jobs.ts';
import type { CellRecord, CellSettings } from './run-cell.ts';
import { TimeLeft, type Work } from './time-left.ts';

export interface RunSettings {
  backend: BackendChoice;
  cache: Cache;
  log: ProgressLog;
  own?: OwnMethods;
  /** By default, this process computes the cells one after another. */
  executor?: Executor;
  /** Hears all the records so far, now and then while cells are computed. */
  onRecords?: (records: readonly CellRecord[]) => Promise<void>;
}

export interface GridOutcome {
  /** In the grid's order, whichever was finished first. */
  records: CellRecord[];
  failures: { cell: string; message: string }[];
}

/** Reporting takes time that grows with the grid, so it gets at most this share of a run. */
const REPORTING_SHARE = 0.02;

export function listenersFor(log: ProgressLog): Listeners {
  const warned = new Set<string>();
  return {
    onProgress: log.update,
    onWarning(message) {
      if (!warned.has(message)) log.say(`warning: ${message}`);
      warned.add(message);
    },
  };
}

/** Runs every cell that the cache does not hold. A cell that fails is reported, and the rest go on. */
export async function runGrid(cells: readonly Cell[], run: RunSettings): Promise<GridOutcome> {
  const { backend, cache, log, own, executor = inThisProcess, onRecords } = run;
  const settings: CellSettings = { backend, cache, own, ...listenersFor(log) };
  const datasets = new Map<string, Dataset>();
  const records = new Array<CellRecord | undefined>(cells.length);
  const failures: GridOutcome['failures'] = [];
  const pending = new Map<string, { job: Job; index: number; work: Work }>();
  const recordsSoFar = (): CellRecord[] => records.filter((record) => record !== undefined);
  let finished = 0;
  const announce = (name: string, status: string): void =>
    log.say(`[${++finished}/${cells.length}] ${name}: ${status}`);
  const fail = (name: string, message: string): string => {
    failures.push({ cell: name, message });
    return `failed: ${message}`;
  };

  for (const [index, made] of (await makeJobs(cells, settings)).entries()) {
    if ('failure' in made) {
      announce(made.name, fail(made.name, made.failure));
      continue;
    }
    const { job, dataset } = made;
    datasets.set(job.dataset, dataset);
    records[index] = await cache.read<CellRecord>(cache.path('steps', 'cell', job.key));
    if (records[index]) announce(job.name, 'from the cache');
    else pending.set(job.key, { job, index, work: { method: job.method, rows: dataset.train.length * job.known } });
  }

  const timeLeft = new TimeLeft([...pending.values()].map(({ work }) => work));
  const start = performance.now();
  let [computing, nextReport] = [0, 0];

  const named = new Set<string>();

  async function settle(outcome: Outcome): Promise<void> {
    const entry = pending.get(outcome.key);
    if (!entry || !pending.delete(outcome.key)) return;
    const { job, index, work } = entry;
    const record = 'record' in outcome ? outcome.record : undefined;
    // A fallback is not kept as the answer to "auto": its remedy may have been applied by the next run.
    if (record && (backend === 'wasm' || record.results[0].backend !== 'wasm')) {
      await cache.write(cache.path('steps', 'cell', job.key), record);
    }
    const used = record?.results[0].backend;
    if (used && backend === 'auto' && !named.has(used)) {
      named.add(used);
      log.say(`Picked the ${used} backend. "ood doctor" lists the others.`);
    }
    records[index] = record;
    timeLeft.finish(work, record && outcome.seconds);
    computing += outcome.seconds;
    // With several workers, the clock runs slower than the sum of their times.
    const left = (timeLeft.seconds ?? 0) * Math.min(1, (performance.now() - start) / 1000 / computing);
    const status = 'failure' in outcome ? fail(job.name, outcome.failure) : formatDuration(outcome.seconds);
    announce(job.name, status + (pending.size > 0 && left > 0 ? `; about ${formatDuration(left)} left` : ''));
    if (!record || !onRecords || performance.now() < nextReport) return;
    const began = performance.now();
    nextReport = Infinity;
    await onRecords(recordsSoFar());
    nextReport = began + (performance.now() - began) / REPORTING_SHARE;
  }

  const jobs = [...pending.values()].map(({ job }) => job);
  if (jobs.length > 0) await executor({ jobs, datasets, settle }, settings);
  return { records: recordsSoFar(), failures };
}

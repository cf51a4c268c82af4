import { type Cache, hashOf, InputError } from '@ood/core';
import type { Dataset } from '@ood/data';
import type { BackendChoice } from '@ood/engine';
import { formatDuration, type ProgressLog } from '@ood/report';
import type { Cell } from '../cells.ts';
import { type Listeners, openDataset } from '../datasets.ts';
import { codeFingerprint, pathFingerprint } from '../fingerprints.ts';
import { describeTask } from '../result.ts';
import { describeFailure, type Executor, familyOf, inThisProcess, type Job, type Outcome } from './job.ts';
import type { CellRecord, CellSettings } from './run-cell.ts';
import { TimeLeft, type Work } from './time-left.ts';

export interface RunSettings {
  backend: BackendChoice;
  cache: Cache;
  log: ProgressLog;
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

interface Opened {
  dataset: Dataset;
  hash: string;
  /** Datasets that differ only in their labels have the same, and share the networks that know no labels. */
  textsHash: string;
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
  const { backend, cache, log, executor = inThisProcess, onRecords } = run;
  const settings: CellSettings = { backend, cache, ...listenersFor(log) };
  const opened = await openDatasets(cells, settings);
  const surroundings = [codeFingerprint(), backend, pathFingerprint(process.env.OOD_GLOVE)];
  const records = new Array<CellRecord | undefined>(cells.length);
  const failures: GridOutcome['failures'] = [];
  const pending = new Map<string, { job: Job; index: number; work: Work; group: string }>();
  const recordsSoFar = (): CellRecord[] => records.filter((record) => record !== undefined);
  let finished = 0;
  const announce = (name: string, status: string): void =>
    log.say(`[${++finished}/${cells.length}] ${name}: ${status}`);
  const fail = (name: string, message: string): string => {
    failures.push({ cell: name, message });
    return `failed: ${message}`;
  };

  for (const [index, cell] of cells.entries()) {
    const [name, source] = [describe(cell), opened.get(cell.dataset.name) as Opened | Error];
    if (source instanceof Error) {
      announce(name, fail(name, describeFailure(source)));
      continue;
    }
    const key = hashOf([surroundings, source.hash, name, Object.values(cell.options).map(pathFingerprint)]);
    records[index] = await cache.read<CellRecord>(cache.path('steps', 'cell', key));
    if (records[index]) announce(name, 'from the cache');
    else {
      const job = { ...cell, key, name, dataset: source.hash };
      const group = hashOf([source.textsHash, cell.known, cell.shots, cell.seed, familyOf(job)]);
      pending.set(key, {
        job,
        index,
        group,
        work: { method: cell.method, rows: source.dataset.train.length * cell.known },
      });
    }
  }

  const entries = new Map(pending);
  const timeLeft = new TimeLeft([...pending.values()].map(({ work }) => work));
  const start = performance.now();
  let [computing, nextReport] = [0, 0];

  async function settle(outcome: Outcome): Promise<void> {
    const entry = pending.get(outcome.key);
    if (!entry || !pending.delete(outcome.key)) return;
    const { job, index, work } = entry;
    const record = 'record' in outcome ? outcome.record : undefined;
    // A fallback is not kept as the answer to "auto": its remedy may have been applied by the next run.
    if (record && (backend === 'wasm' || record.results[0].backend !== 'wasm')) {
      await cache.write(cache.path('steps', 'cell', job.key), record);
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

  const datasets = new Map(
    [...opened.values()].flatMap((source) => (source instanceof Error ? [] : [[source.hash, source.dataset]])),
  );
  const jobs = [...pending.values()].map(({ job }) => job);
  if (jobs.length > 0)
    await executor({ jobs, datasets, groupOf: ({ key }) => entries.get(key)?.group as string, settle }, settings);
  return { records: recordsSoFar(), failures };
}

/** A fault in the user's files stops the run before it starts. A failed download only fails that dataset's cells. */
async function openDatasets(cells: readonly Cell[], settings: CellSettings): Promise<Map<string, Opened | Error>> {
  const opened = new Map<string, Opened | Error>();
  for (const { dataset: entry } of cells) {
    if (opened.has(entry.name)) continue;
    try {
      const dataset = await openDataset(entry, settings.cache, settings);
      opened.set(entry.name, {
        dataset,
        hash: hashOf(dataset),
        textsHash: hashOf(dataset.train.map(({ text }) => text)),
      });
    } catch (error) {
      if (error instanceof InputError && entry.train) throw error;
      opened.set(entry.name, error as Error);
    }
  }
  return opened;
}

function describe({ dataset, known, shots, method, seed, options }: Cell): string {
  const settings = Object.entries(options).map(([option, value]) => ` ${option}=${value}`);
  return `${describeTask({ dataset: dataset.name, known, shots })}, seed ${seed}, ${method}${settings.join('')}`;
}

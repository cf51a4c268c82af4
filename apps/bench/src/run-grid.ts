import { type Cache, hashOf, InputError, OodError } from '@ood/core';
import type { Dataset } from '@ood/data';
import type { BackendChoice } from '@ood/engine';
import { formatDuration, type ProgressLog } from '@ood/report';
import type { Cell } from './cells.ts';
import { openDataset } from './datasets.ts';
import { codeFingerprint, pathFingerprint } from './fingerprints.ts';
import { describeTask, type Result } from './result.ts';
import { type CellSettings, runCell } from './run-cell.ts';
import { TimeLeft, type Work } from './time-left.ts';

export interface RunSettings {
  backend: BackendChoice;
  cache: Cache;
  log: ProgressLog;
  /** Hears all the results so far, after each cell that was computed. */
  onResults?: (results: readonly Result[]) => Promise<void>;
}

export interface Outcome {
  results: Result[];
  failures: { cell: string; message: string }[];
}

/** Runs every cell that the cache does not hold. A cell that fails is reported, and the rest go on. */
export async function runGrid(
  cells: readonly Cell[],
  { backend, cache, log, onResults }: RunSettings,
): Promise<Outcome> {
  const warned = new Set<string>();
  const settings: CellSettings = {
    backend,
    cache,
    onProgress: log.update,
    onWarning(message) {
      if (!warned.has(message)) log.say(`warning: ${message}`);
      warned.add(message);
    },
  };
  const datasets = await openDatasets(cells, settings);
  const work = cells.map(({ dataset, known, method }): Work => {
    const opened = datasets.get(dataset.name);
    return { method, rows: opened instanceof Error ? 0 : (opened as Opened).dataset.train.length * known };
  });
  const timeLeft = new TimeLeft(work);
  const surroundings = [codeFingerprint(), backend, pathFingerprint(process.env.OOD_GLOVE)];
  const outcome: Outcome = { results: [], failures: [] };

  for (const [index, cell] of cells.entries()) {
    const name = describe(cell);
    const start = performance.now();
    let seconds: number | undefined;
    let status = 'from the cache';
    try {
      const opened = datasets.get(cell.dataset.name) as Opened | Error;
      if (opened instanceof Error) throw opened;
      const inputs = [surroundings, opened.hash, name, Object.values(cell.options).map(pathFingerprint)];
      const path = cache.path('steps', 'cell', hashOf(inputs));
      let results = await cache.read<Result[]>(path);
      if (!results) {
        results = await runCell(cell, opened.dataset, settings);
        // A fallback is not kept as the answer to "auto": its remedy may have been applied by the next run.
        if (backend === 'wasm' || results[0].backend !== 'wasm') await cache.write(path, results);
        seconds = (performance.now() - start) / 1000;
        status = formatDuration(seconds);
      }
      outcome.results.push(...results);
    } catch (error) {
      const message = error instanceof OodError ? error.message : String((error as Error).stack ?? error);
      outcome.failures.push({ cell: name, message });
      status = `failed: ${message}`;
    }
    timeLeft.finish(work[index], seconds);
    const left = timeLeft.seconds ? `; about ${formatDuration(timeLeft.seconds)} left` : '';
    log.say(`[${index + 1}/${cells.length}] ${name}: ${status}${left}`);
    if (seconds !== undefined) await onResults?.(outcome.results);
  }
  return outcome;
}

interface Opened {
  dataset: Dataset;
  hash: string;
}

/** A fault in the user's files stops the run before it starts. A failed download only fails that dataset's cells. */
async function openDatasets(cells: readonly Cell[], settings: CellSettings): Promise<Map<string, Opened | Error>> {
  const opened = new Map<string, Opened | Error>();
  for (const { dataset: entry } of cells) {
    if (opened.has(entry.name)) continue;
    try {
      const dataset = await openDataset(entry, settings.cache, settings);
      opened.set(entry.name, { dataset, hash: hashOf(dataset) });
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

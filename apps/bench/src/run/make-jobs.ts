import { hashOf } from '@ood/core';
import { InputError } from '@ood/core/errors';
import type { Dataset } from '@ood/data';
import type { Cell } from '../cells.ts';
import { openDataset } from '../datasets.ts';
import { codeFingerprint, pathFingerprint } from '../fingerprints.ts';
import { methodNamed } from '../own-methods.ts';
import { describeTask } from '../result.ts';
import { describeFailure, type Job } from './job.ts';
import type { CellSettings } from './run-cell.ts';

interface Opened {
  dataset: Dataset;
  hash: string;
  /** Datasets that differ only in their labels have the same, and share the networks that know no labels. */
  textsHash: string;
}

/** Each cell's job and dataset, or else why its dataset could not be had. */
export async function makeJobs(
  cells: readonly Cell[],
  settings: CellSettings,
): Promise<({ job: Job; dataset: Dataset } | { name: string; failure: string })[]> {
  const opened = await openDatasets(cells, settings);
  const surroundings = [
    codeFingerprint(),
    settings.backend,
    process.env.OOD_PRECISION ?? '',
    pathFingerprint(process.env.OOD_GLOVE),
  ];
  return cells.map((cell) => {
    const [name, source] = [describe(cell), opened.get(cell.dataset.name) as Opened | Error];
    if (source instanceof Error) return { name, failure: describeFailure(source) };
    const code = settings.own?.get(cell.method)?.fingerprint ?? '';
    const key = hashOf([surroundings, code, source.hash, name, Object.values(cell.options).map(pathFingerprint)]);
    // Methods of one family share networks. Any other method stands alone.
    const group = hashOf([
      source.textsHash,
      cell.known,
      cell.shots,
      cell.seed,
      methodNamed(cell.method, settings.own).family ?? key,
    ]);
    return { job: { ...cell, key, name, group, dataset: source.hash }, dataset: source.dataset };
  });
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

function describe({ dataset, known, shots, change, method, seed, options }: Cell): string {
  const settings = Object.entries(options).map(([option, value]) => ` ${option}=${value}`);
  return `${describeTask({ dataset: dataset.name, known, shots, change })}, seed ${seed}, ${method}${settings.join('')}`;
}

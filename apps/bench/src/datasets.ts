import { type Cache, type Progress, Random } from '@ood/core';
import { type Dataset, type Example, loadDataset, NO_CLASS, readExamples } from '@ood/data';
import { meansOutOfScope } from '@ood/runtime/examples';
import type { GridDataset } from './grid.ts';

export interface Listeners {
  onProgress: (progress: Progress) => void;
  onWarning: (message: string) => void;
}

/** A built-in dataset, or the user's files. Where the entry limits the `rows`, every seed gets the same ones. */
export async function openDataset(entry: GridDataset, cache: Cache, listeners: Listeners): Promise<Dataset> {
  const dataset = await readDataset(entry, cache, listeners);
  const some = (rows: Example[]): Example[] => (entry.rows ? new Random(0).shuffle(rows).slice(0, entry.rows) : rows);
  return { ...dataset, validation: some(dataset.validation), test: some(dataset.test) };
}

async function readDataset(entry: GridDataset, cache: Cache, { onProgress, onWarning }: Listeners): Promise<Dataset> {
  if (!entry.train) return loadDataset(entry.name, { cache, onProgress });
  const read = async (files: string[] | undefined, purpose: 'train' | 'test'): Promise<Example[]> =>
    (files ? await readExamples(files, { purpose, onWarning }) : []).map(({ text, label }) => ({
      text,
      label: meansOutOfScope(label) ? NO_CLASS : label,
    }));
  return {
    name: entry.name,
    train: await read(entry.train, 'train'),
    validation: await read(entry.validation, 'test'),
    test: await read(entry.test, 'test'),
  };
}

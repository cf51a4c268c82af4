// A process of "bench --jobs".
import { Cache, type Progress } from '@ood/core';
import type { Dataset } from '@ood/data';
import { importMethods } from '../own-methods.ts';
import { attempt } from './job.ts';
import type { ChildSettings, Reply, Request } from './processes.ts';

const { backend, cache: directory, fresh, modules }: ChildSettings = JSON.parse(process.argv[2]);
const reply = (message: Reply): void => void process.send?.(message);
const settings = {
  backend,
  cache: new Cache({ directory, fresh }),
  onProgress: (progress: Progress): void => reply({ progress }),
  onWarning: (warning: string): void => reply({ warning }),
};
const own = importMethods(modules);
const datasets = new Map<string, Dataset>();

process.on('message', async ({ job, dataset }: Request) => {
  if (dataset) datasets.set(job.dataset, dataset);
  reply({ outcome: await attempt(job, datasets.get(job.dataset) as Dataset, { ...settings, own: await own }) });
});
// It must not compute on after its parent has been killed.
process.on('disconnect', () => process.exit(1));

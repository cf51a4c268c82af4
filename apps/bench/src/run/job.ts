import { OodError } from '@ood/core/errors';
import type { Dataset } from '@ood/data';
import type { Cell } from '../cells.ts';
import { type CellRecord, type CellSettings, runCell } from './run-cell.ts';

/** A cell to compute. It is plain data, so it can go to another process or machine. */
export interface Job extends Omit<Cell, 'dataset'> {
  /** The hash of all that determines its result. */
  key: string;
  name: string;
  /** The hash of its dataset. */
  dataset: string;
  /** The same for all jobs that share trained networks. */
  group: string;
}

export type Outcome = { key: string; seconds: number } & ({ record: CellRecord } | { failure: string });

/** What there is to compute, for whoever computes it. */
export interface Plan {
  /** In the grid's order. */
  jobs: Job[];
  /** By hash. */
  datasets: Map<string, Dataset>;
  /** Records an outcome. A second one for the same job is dropped. */
  settle(outcome: Outcome): Promise<void>;
}

/** Computes every job of a plan, and settles each. */
export type Executor = (plan: Plan, settings: CellSettings) => Promise<void>;

export const describeFailure = (error: unknown): string =>
  error instanceof OodError ? error.message : String((error as Error).stack ?? error);

/** A failure is an outcome too, so that the other cells go on. */
export async function attempt(job: Job, dataset: Dataset, settings: CellSettings): Promise<Outcome> {
  const start = performance.now();
  const result = await runCell(job, dataset, settings).then(
    (record) => ({ record }),
    (error) => ({ failure: describeFailure(error) }),
  );
  return { key: job.key, seconds: (performance.now() - start) / 1000, ...result };
}

export const inThisProcess: Executor = async ({ jobs, datasets, settle }, settings) => {
  for (const job of jobs) await settle(await attempt(job, datasets.get(job.dataset) as Dataset, settings));
};

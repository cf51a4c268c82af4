import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Cache } from '@ood/core';
import { checkWritable, writeWhole } from '@ood/core/files';
import type { ProgressLog } from '@ood/report';
import type { BenchOptions } from './bench-options.ts';
import { type Cell, expandGrid } from './cells.ts';
import { type Grid, loadGrid } from './grid.ts';
import { addMethod } from './own-methods.ts';
import { readPublished } from './published.ts';
import { formatResults } from './results-csv.ts';
import type { Executor } from './run/job.ts';
import { inProcesses } from './run/processes.ts';
import type { CellRecord } from './run/run-cell.ts';
import { runGrid } from './run/run-grid.ts';
import { buildSections } from './sections.ts';
import { checkStudyOptions, runStudies, STUDIES } from './studies/run-studies.ts';
import { writeReport } from './write-report.ts';

/** Checks a grid's name, its flags and where it writes. What it returns runs the grid, and says whether every cell succeeded. */
export async function planBench(
  nameOrPath: string,
  options: BenchOptions,
  log: ProgressLog,
): Promise<() => Promise<boolean>> {
  if (Object.hasOwn(STUDIES, nameOrPath)) {
    const studyOptions = checkStudyOptions(nameOrPath, options);
    return () => runStudies(nameOrPath, studyOptions, log).then(() => true);
  }
  const grid = await loadGrid(nameOrPath, Object.keys(STUDIES));
  const method = options.method && (await Promise.all(options.method.map((each) => addMethod(grid.own, each))));
  const cells = expandGrid(grid, { ...options, method });
  const out = options.out ?? join('out', grid.name);
  checkWritable(join(out, 'results.csv'));
  return () => bench(grid, cells, { ...options, out }, log);
}

/** Runs the cells, prints their tables and writes their files. */
async function bench(
  grid: Grid,
  cells: Cell[],
  options: BenchOptions & { out: string },
  log: ProgressLog,
): Promise<boolean> {
  const { out } = options;
  const save = async (records: readonly CellRecord[]): Promise<void> =>
    writeWhole(join(out, 'results.csv'), await formatResults(records.flatMap(({ results }) => results)));

  const settings = {
    backend: options.backend,
    cache: new Cache({ fresh: options.fresh }),
    log,
    own: grid.own,
    onRecords: save,
  };
  const { records, failures } = await runGrid(cells, { ...settings, executor: await executorFor(grid, options) });
  const failed = failures.map(({ cell, message }) => `Failed: ${cell}: ${message}`);
  // A run in which nothing worked leaves the files of an earlier one alone.
  if (records.length > 0) {
    await save(records);
    const sections = buildSections(records, grid, await readPublished());
    const files = await writeReport({ title: grid.title ?? grid.name, note: failed.join('\n'), sections }, out);
    log.say(`Wrote results.csv, ${files.join(', ')} in ${out}.`);
  }
  if (failed.length > 0)
    log.say(`${failed.length} of ${cells.length} cells failed. The first was ${failures[0].cell}.`);
  return failed.length === 0;
}

async function executorFor(grid: Grid, options: BenchOptions): Promise<Executor | undefined> {
  const { queue, fresh, jobs = Math.min(grid.jobs, availableParallelism()) } = options;
  // Nothing of Redis is loaded unless it is asked for.
  if (queue !== undefined) return (await import('./run/coordinator.ts')).throughQueue(queue, { fresh });
  return jobs > 1 ? inProcesses(jobs, { fresh }) : undefined;
}

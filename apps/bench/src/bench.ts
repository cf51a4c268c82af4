import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Cache, InputError } from '@ood/core';
import type { BackendChoice } from '@ood/engine';
import { formatTable, type ProgressLog, plainText } from '@ood/report';
import { resultsPage } from '@ood/report/pages';
import writeFileAtomic from 'write-file-atomic';
import { expandGrid, type Filters } from './cells.ts';
import { loadGrid } from './grid.ts';
import { readPublished } from './published.ts';
import type { Result } from './result.ts';
import { formatResults } from './results-csv.ts';
import { runGrid } from './run-grid.ts';
import { buildTables } from './tables.ts';

export interface BenchOptions extends Filters {
  backend: BackendChoice;
  out?: string;
  fresh?: boolean;
}

/** Runs a grid, prints its tables and writes its files. Returns whether every cell succeeded. */
export async function bench(nameOrPath: string, options: BenchOptions, log: ProgressLog): Promise<boolean> {
  const grid = await loadGrid(nameOrPath);
  const cells = expandGrid(grid, options);
  const out = options.out ?? join('out', grid.name);
  await mkdir(out, { recursive: true }).catch((error) => {
    throw InputError.fromFile(out, error);
  });
  const [csv, page] = [join(out, 'results.csv'), join(out, 'report.html')];
  const save = async (results: readonly Result[]): Promise<void> => writeFileAtomic(csv, await formatResults(results));

  const cache = new Cache({ fresh: options.fresh });
  const { results, failures } = await runGrid(cells, { backend: options.backend, cache, log, onResults: save });
  const failed = failures.map(({ cell, message }) => `Failed: ${cell}: ${message}`);
  // A run in which nothing worked leaves the files of an earlier one alone.
  if (results.length > 0) {
    const tables = buildTables(results, grid, await readPublished());
    await save(results);
    await writeFileAtomic(page, resultsPage({ title: grid.title ?? grid.name, note: failed.join('\n'), tables }));
    console.log(tables.map((table) => `${plainText(table.caption)}\n\n${formatTable(table)}`).join('\n\n'));
    log.say(`Wrote ${csv} and ${page}.`);
  }
  if (failed.length > 0)
    log.say(`${failed.length} of ${cells.length} cells failed. The first was ${failures[0].cell}.`);
  return failed.length === 0;
}

import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError } from '@ood/core/errors';
import type { ProgressLog } from '@ood/report';
import type { Filters } from './cells.ts';
import { loadGrid } from './grid.ts';
import { readPublished } from './published.ts';
import { toResult } from './results-csv.ts';
import { readCommitted } from './results-doc/committed.ts';
import { buildSectionsOfFigures } from './sections.ts';
import { writeReport } from './write-report.ts';

const NOTE =
  "These are the project's committed results. They hold figures only: run the grid for its curves and mistakes.";

/** The report of a built-in grid from the results that come with the bench. It needs no dataset and no model. */
export async function reportCommitted(
  name: string,
  options: Filters & { out?: string },
  log: ProgressLog,
): Promise<void> {
  const [grids, committed] = await Promise.all(['../grids', '../results'].map(namesIn));
  const valid = grids.filter((grid) => committed.includes(grid));
  if (!valid.includes(name)) throw InputError.unknown('grid with committed results', name, valid);
  const grid = await loadGrid(name);
  const wants = <Value>(filter: Value[] | undefined, value: Value): boolean => filter?.includes(value) ?? true;
  const results = (await readCommitted(name))
    .map(toResult)
    .filter(({ dataset, known }) => wants(options.dataset, dataset) && wants(options.known, known))
    .filter(({ method, seed }) => wants(options.method, method) && wants(options.seeds, seed));
  if (results.length === 0)
    throw new InputError(
      `No committed result of ${name} fits these flags. Leave some out, or run the cells without --committed.`,
    );
  const out = options.out ?? join('out', `${name}-committed`);
  const sections = buildSectionsOfFigures(results, grid, await readPublished());
  const files = await writeReport({ title: grid.title ?? name, note: NOTE, sections }, out);
  log.say(`Wrote ${files.join(', ')} in ${out}.`);
}

async function namesIn(folder: string): Promise<string[]> {
  return (await readdir(new URL(folder, import.meta.url))).map((file) => basename(file).replace(/\.\w+$/, ''));
}

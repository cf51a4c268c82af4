import { join } from 'node:path';
import { Cache } from '@ood/core';
import { InputError } from '@ood/core/errors';
import { checkWritable, writeWhole } from '@ood/core/files';
import { groupBy } from '@ood/core/tally';
import { loadDataset } from '@ood/data';
import { writeCsv } from '@ood/data/csv';
import { meanAndDeviation } from '@ood/metrics';
import { formatTable, type ProgressLog } from '@ood/report';
import type { BenchOptions } from '../bench-options.ts';
import { answers } from './answers.ts';
import { confidence } from './confidence.ts';
import { firstThreshold } from './first-threshold.ts';
import { groups, strays } from './groups.ts';
import { ownPeerStudy, peers } from './peers/peers.ts';
import { requests } from './requests.ts';
import { slots } from './slots.ts';
import type { Study } from './study.ts';
import { handOff, taught, trust } from './teacher.ts';
import { wrongLabels } from './wrong-labels.ts';

/** The grids whose figures are not those of one of our methods trained once. */
export const STUDIES: Record<string, Study[]> = {
  'first-threshold': firstThreshold,
  review: [...answers, wrongLabels],
  discovery: [groups, strays],
  confidence: [confidence],
  teacher: [handOff, trust, taught],
  slots,
  requests: [requests],
  peers,
  [ownPeerStudy.name]: [ownPeerStudy],
};

/** A dataset, a seed and the figures, as in a study's CSV file. */
export type StudyRow = Record<string, string>;

type StudyOptions = Pick<BenchOptions, 'dataset' | 'seeds' | 'backend' | 'fresh'> & { out: string };

export function checkStudyOptions(grid: string, options: BenchOptions): StudyOptions {
  const { dataset, seeds, backend, fresh, out = join('out', grid), ...others } = options;
  const [stray] = Object.keys(others);
  if (stray)
    throw new InputError(
      `The ${grid} grid has no --${stray}. It takes --dataset, --seeds, --backend, --out and --fresh.`,
    );
  checkWritable(join(out, 'tables.md'));
  return { dataset, seeds, backend, fresh, out };
}

export async function runStudies(grid: string, options: StudyOptions, log: ProgressLog): Promise<void> {
  const { dataset: only, seeds, backend, fresh, out } = options;
  const cache = new Cache({ fresh });
  const settings = { backend, cache, cachePredictions: true, onProgress: log.update, onWarning() {} } as const;
  const tables: string[] = [];
  for (const study of STUDIES[grid]) {
    const columns = ['dataset', 'seed', ...Object.keys(study.figures)];
    const rows: StudyRow[] = [];
    for (const name of only ?? study.datasets) {
      const dataset = await loadDataset(name, { cache, onProgress: log.update });
      for (const seed of seeds ?? study.seeds) {
        log.say(`${study.name}: ${name}, seed ${seed}`);
        const figures = Object.entries(await study.measure(dataset, seed, settings));
        rows.push({
          dataset: name,
          seed: String(seed),
          ...Object.fromEntries(figures.map(([figure, value]) => [figure, value.toFixed(4)])),
        });
        await writeWhole(
          join(out, `${study.name}.csv`),
          await writeCsv([columns, ...rows.map((row) => columns.map((column) => row[column]))]),
        );
      }
    }
    const [header, ...body] = studyTable(study, rows);
    tables.push(
      `${study.caption}\n\n${formatTable({ header, rows: body, align: header.map((_, column) => (column === 0 ? 'left' : 'right')) })}`,
    );
  }
  await writeWhole(join(out, 'tables.md'), `${tables.join('\n\n')}\n`);
  log.say(`Wrote ${STUDIES[grid].map(({ name }) => `${name}.csv`).join(', ')} and tables.md in ${out}.`);
  console.log(tables.join('\n\n'));
}

/** A header, and each dataset's means over the seeds. A figure that does not apply to the rows is a dash. */
export function studyTable({ figures }: Study, rows: readonly StudyRow[]): string[][] {
  const cell = (own: StudyRow[], figure: string): string => {
    const values = own.map((row) => Number(row[figure]));
    return values.some(Number.isNaN)
      ? '–'
      : meanAndDeviation(values).mean.toFixed(['intents', 'found'].includes(figure) ? 0 : 1);
  };
  return [
    ['Dataset', ...Object.values(figures)],
    ...[...groupBy(rows, ({ dataset }) => dataset).values()].map((own) => [
      own[0].dataset,
      ...Object.keys(figures).map((figure) => cell(own, figure)),
    ]),
  ];
}

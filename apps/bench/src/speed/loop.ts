// Times the loop's commands as whole processes: learning against training, and a large log against a small one.
import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Cache, Random } from '@ood/core';
import { writeWhole } from '@ood/core/files';
import { formatCsv, holdOutClasses, loadDataset } from '@ood/data';
import { formatTable } from '@ood/report';
import { readSheet, writeSheet } from '@ood/review';
import { fewOfEach } from '@ood/runtime/examples';
import { type Measured, measureProcess } from './measure.ts';

const OOD = fileURLToPath(new URL('../../../cli/dist/main.js', import.meta.url));
const [SMALL, LARGE] = [10_000, 100_000];

type Ood = (...args: string[]) => Promise<Measured>;

export async function timeLoop({ only }: { only?: 'learn' | 'scale' }): Promise<void> {
  const rows = [
    ...(only === 'scale' ? [] : await inFolder(timeLearning)),
    ...(only === 'learn' ? [] : await inFolder(timeScaling)),
  ];
  const header = ['Work', 'Seconds', 'Against', 'Seconds', 'Ratio', 'Peak GB'];
  console.log(formatTable({ header, rows, align: ['left', 'right', 'left', 'right', 'right', 'right'] }));
}

/** The folder is the commands' cache too, and starts with the downloads alone. */
async function inFolder(work: (folder: string, ood: Ood) => Promise<string[][]>): Promise<string[][]> {
  const folder = await mkdtemp(join(tmpdir(), 'ood-loop-'));
  try {
    await symlink(new Cache().path('downloads'), new Cache({ directory: folder }).path('downloads'), 'junction');
    return await work(folder, (...args) => measureProcess([OOD, ...args], folder));
  } finally {
    await rm(folder, { recursive: true });
  }
}

const row = (work: string, own: Measured, against: string, other: Measured): string[] => [
  work,
  own.seconds.toFixed(1),
  against,
  other.seconds.toFixed(1),
  (own.seconds / other.seconds).toFixed(2),
  own.gigabytes.toFixed(2),
];

async function timeLearning(folder: string, ood: Ood): Promise<string[][]> {
  const { train, validation } = holdOutClasses(await loadDataset('banking'), { known: 75, seed: 0 });
  const labelOf = new Map(validation.map(({ text, label }) => [text, label]));
  await writeWhole(join(folder, 'examples.csv'), await formatCsv(train, ['text', 'label']));
  await writeWhole(join(folder, 'log.csv'), await formatCsv(validation, ['text']));
  // This prepares the encoder, which is no part of the time.
  await writeWhole(join(folder, 'few.csv'), await formatCsv(fewOfEach(train, 1, 0), ['text', 'label']));
  await ood('train', 'few.csv', '--out', 'model.ood');
  const training = await ood('train', 'examples.csv', '--out', 'model.ood');
  await ood('ask', 'model.ood', 'log.csv', '--count', '50', '--out', 'sheet.csv');
  const sheet = await readSheet(join(folder, 'sheet.csv'));
  await writeSheet(
    join(folder, 'sheet.csv'),
    sheet.map((asked) => ({ ...asked, label: labelOf.get(asked.text) ?? '' })),
  );
  const learning = await ood('learn', 'model.ood', 'sheet.csv', '--log', 'log.csv');
  return [row('learn, 50 answers', learning, `train, ${train.length} examples`, training)];
}

async function timeScaling(folder: string, ood: Ood): Promise<string[][]> {
  const { train } = await loadDataset('clinc150');
  const known = holdOutClasses(await loadDataset('clinc150'), { known: 50, seed: 0 }).train;
  await writeWhole(join(folder, 'examples.csv'), await formatCsv(fewOfEach(known, 10, 0), ['text', 'label']));
  await ood('train', 'examples.csv', '--encoder', 'static', '--out', 'model.ood');
  // Each message is a real one with a word of another, so that nearly all are distinct.
  const random = new Random(0);
  const draw = (): string => train[random.below(train.length)].text;
  const log = Array.from({ length: LARGE }, () => ({ text: `${draw()} ${draw().split(' ').at(-1)}` }));
  for (const size of [SMALL, LARGE])
    await writeWhole(join(folder, `${size}.csv`), await formatCsv(log.slice(0, size), ['text']));

  const rows: string[][] = [];
  for (const [command, ...flags] of [
    ['discover', '--json'],
    ['ask', '--out', 'sheet.csv'],
  ]) {
    const onLog = async (size: number): Promise<Measured> => {
      await rm(new Cache({ directory: folder }).path('texts'), { recursive: true, force: true });
      return ood(command, 'model.ood', `${size}.csv`, ...flags);
    };
    rows.push(row(`${command}, ${LARGE} texts`, await onLog(LARGE), `${SMALL} texts`, await onLog(SMALL)));
  }
  return rows;
}

import { basename } from 'node:path';
import { Cache } from '@ood/classifier';
import { formatTable, plainText } from '@ood/report';
import type { Command } from 'commander';
import { print } from '../output.ts';

const CONTENTS = {
  downloads: 'Encoders, word vectors and datasets',
  native: 'TensorFlow, for training networks',
  steps: 'Trained networks and bench results',
  texts: 'What was computed for each text: vectors, hidden states, fills and verdicts',
};

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export function add(program: Command): void {
  program
    .command('cache')
    .description('show where the cache is, and what it holds; OOD_CACHE moves it')
    .option('--clear', 'empty it')
    .action(run);
}

async function run({ clear }: { clear?: boolean }): Promise<void> {
  const cache = new Cache();
  const usage = await cache.usage();
  if (clear) {
    await cache.clear();
    return print(
      `Removed ${megabytes(usage.reduce((sum, { bytes }) => sum + bytes, 0))} from ${plainText(cache.directory)}`,
    );
  }
  const rows = usage.map(({ section, files, bytes }) => [
    basename(cache.path(section)),
    CONTENTS[section],
    String(files),
    megabytes(bytes),
  ]);
  const table = formatTable({
    header: ['Folder', 'Holds', 'Files', 'Size'],
    rows,
    align: ['left', 'left', 'right', 'right'],
  });
  await print(`${plainText(cache.directory)}\n\n${table}`);
}

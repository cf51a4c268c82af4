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
    .option('--trim', 'remove what killed runs left, and the longest unused results above OOD_CACHE_LIMIT')
    .option('--clear', 'empty it')
    .action(run);
}

async function run({ clear, trim }: { clear?: boolean; trim?: boolean }): Promise<void> {
  const cache = new Cache();
  const sayRemoved = (bytes: number): Promise<void> =>
    print(`Removed ${megabytes(bytes)} from ${plainText(cache.directory)}`);
  if (trim && !clear) return sayRemoved(await cache.trim());
  const usage = await cache.usage();
  const total = usage.reduce((sum, { bytes }) => sum + bytes, 0);
  if (clear) {
    await cache.clear();
    return sayRemoved(total);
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
  const summary = `${megabytes(total)} in all. The limit is ${cache.limit / 1e9} GB; OOD_CACHE_LIMIT sets it.`;
  await print(`${plainText(cache.directory)}\n\n${table}\n\n${summary}`);
}

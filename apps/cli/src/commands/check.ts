import { writeWhole } from '@ood/core/files';
import { readPlacedExamples } from '@ood/data/internal';
import { plainJson, plainText } from '@ood/report';
import { check } from '@ood/review';
import type { Command } from 'commander';
import { type ColumnFlags, columnFlags, readOptions } from '../column-flags.ts';
import { type RuntimeFlags, trainingFlags, withFlags } from '../flags.ts';
import { checkOutputPath, listeners, log, print } from '../output.ts';
import { checkText } from './check-text.ts';

interface Flags extends ColumnFlags, RuntimeFlags {
  json?: boolean;
  report?: string;
  unknownLabel?: string[];
  seed?: number;
}

export function add(program: Command): void {
  const command = program
    .command('check')
    .description('say how good a model of these examples will be, and what to mend in them')
    .argument('<files...>', 'examples, as train reads them')
    .option('--json', 'print every finding as JSON')
    .option('--report <file.html>', 'write a page with the findings');
  // Nothing is rejected here, so the thresholds do not apply.
  const flags = trainingFlags().filter(({ long }) => long !== '--false-reject' && long !== '--margin');
  withFlags(command, flags, columnFlags()).action(run);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { report, encoder, backend, threads, seed, unknownLabel: unknownLabels } = flags;
  if (report !== undefined) checkOutputPath(report, files);
  const examples = await readPlacedExamples(files, readOptions(flags, 'train'));
  const found = await check(examples, { encoder, backend, threads, seed, unknownLabels, ...listeners });
  if (report !== undefined) {
    const { checkPage } = await import('@ood/report/pages');
    await writeWhole(report, checkPage({ title: `Check of ${files.join(', ')}`, ...found }));
    log.say(`Wrote ${plainText(report)}.`);
  }
  await print(flags.json ? plainJson(found, 2) : checkText(found));
}

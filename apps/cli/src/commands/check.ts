import { readPlacedExamples } from '@ood/data/placed-examples';
import { plainJson } from '@ood/report';
import { check } from '@ood/review';
import { claimOutput } from '@ood/review/outputs';
import type { Command } from 'commander';
import { type ColumnFlags, columnFlags, readOptions } from '../column-flags.ts';
import { forceFlag, type RuntimeFlags, trainingFlags, withFlags } from '../flags.ts';
import { listeners, log, print } from '../output.ts';
import { checkText } from './check-text.ts';

interface Flags extends ColumnFlags, RuntimeFlags {
  force?: boolean;
  json?: boolean;
  report?: string;
  unknownLabel?: string[];
  newIntent?: string[];
  seed?: number;
}

export function add(program: Command): void {
  const command = program
    .command('check')
    .description('say how good a model of these examples will be, and what to mend in them')
    .argument('<files...>', 'examples, as train reads them')
    .option('--json', 'print every finding as JSON')
    .option('--report <file.html>', 'write a page with the findings');
  withFlags(command, [forceFlag()], trainingFlags(), columnFlags()).action(run);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { report, encoder, backend, threads, seed, unknownLabel: unknownLabels, newIntent: newIntents } = flags;
  const output =
    report === undefined ? undefined : await claimOutput(report, 'page', { inputs: files, force: flags.force });
  const examples = await readPlacedExamples(files, readOptions(flags, 'train'));
  const found = await check(examples, { encoder, backend, threads, seed, unknownLabels, newIntents, ...listeners });
  if (output) {
    const { checkPage } = await import('@ood/report/pages');
    await output.write(checkPage({ title: `Check of ${files.join(', ')}`, ...found }));
    log.say(`Wrote ${report}.`);
  }
  await print(flags.json ? plainJson(found, 2) : checkText(found));
}

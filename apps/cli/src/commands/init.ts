import { counted } from '@ood/core/tally';
import { init } from '@ood/review/project';
import type { Command } from 'commander';
import { type ColumnFlags, columnFlags, readOptions } from '../column-flags.ts';
import { newIntentFlag, unknownLabelFlag, withFlags } from '../flags.ts';
import { log, print } from '../output.ts';

interface Flags extends ColumnFlags {
  encoder?: string;
  force?: boolean;
  newIntent?: string[];
  unknownLabel?: string[];
}

export function add(program: Command): void {
  const command = program
    .command('init')
    .description('start a project in this folder: write an ood.yaml for some files of examples')
    .argument('<files...>', "tables, JSON or a bot's export, as files, folders or zips")
    .option('--encoder <id|folder>', 'the sentence encoder to build with, or "static"')
    .option('--force', 'replace an ood.yaml that is there');
  withFlags(command, [unknownLabelFlag(), newIntentFlag()], columnFlags()).action(run);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { encoder, force, newIntent: newIntents } = flags;
  const { purpose: _, ...reading } = readOptions(flags, 'train');
  const { examples, intents } = await init(files, { ...reading, encoder, newIntents, force });
  await print(`Wrote ood.yaml, for ${counted(examples, 'example')} of ${counted(intents, 'intent')}.`);
  log.say('Run "ood build" to make the model. Keep ood.yaml, the examples and answers/ in git, and logs out of it.');
}

import { DEFAULT_UNKNOWN_LABELS, matchesLabel, readExamples } from '@ood/data';
import { counted } from '@ood/data/messages';
import { plainText } from '@ood/report';
import type { Command } from 'commander';
import { type ColumnFlags, columnFlags, readOptions } from '../column-flags.ts';
import { forceFlag, unknownLabelFlag, withFlags } from '../flags.ts';
import { print } from '../output.ts';
import { tableOutput } from '../table-output.ts';

interface Flags extends ColumnFlags {
  force?: boolean;
  out: string;
  tests?: boolean;
  unknownLabel?: string[];
}

const OUT_OF_SCOPE_LABEL = 'out_of_scope';

export function add(program: Command): void {
  const command = program
    .command('convert')
    .description("write the examples of any file or bot's export as a table, just as they were read")
    .argument('<files...>', 'as for "ood train"')
    .requiredOption('--out <file>', 'where to write the table, as CSV or TSV')
    .option('--tests', 'take the rows that are marked as test, as "ood eval" does');
  withFlags(command, [forceFlag(), unknownLabelFlag()], columnFlags()).action(run);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { out, tests, unknownLabel = DEFAULT_UNKNOWN_LABELS } = flags;
  const write = await tableOutput(out, ['text', 'label'], { inputs: files, force: flags.force });
  const examples = await readExamples(files, readOptions(flags, tests ? 'test' : 'train'));
  const labels = new Set(examples.map(({ label }) => label));
  const intents = new Set([...labels].filter((label) => !matchesLabel(label, [OUT_OF_SCOPE_LABEL, ...unknownLabel])));
  await write(examples.map(({ text, label }) => ({ text, label: intents.has(label) ? label : OUT_OF_SCOPE_LABEL })));
  const known = examples.filter(({ label }) => intents.has(label)).length;
  const summary = `${counted(known, 'example')} of ${counted(intents.size, 'intent')}`;
  await print(`Wrote ${plainText(out)}: ${summary}, and ${examples.length - known} out of scope.`);
}

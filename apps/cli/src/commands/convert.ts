import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { InputError } from '@ood/core/errors';
import { counted } from '@ood/core/tally';
import { type Example, readExamples } from '@ood/data';
import { plainText } from '@ood/report';
import { OUT_OF_SCOPE, readLabels } from '@ood/runtime/examples';
import { writeMarkup } from '@ood/runtime/markup';
import { HEADER_BYTES, startsAsModel } from '@ood/runtime/model';
import type { Command } from 'commander';
import { type ColumnFlags, columnFlags, readOptions } from '../column-flags.ts';
import { forceFlag, loadModel, newIntentFlag, unknownLabelFlag, withFlags } from '../flags.ts';
import { print } from '../output.ts';
import { tableOutput } from '../table-output.ts';

interface Flags extends ColumnFlags {
  force?: boolean;
  out: string;
  tests?: boolean;
  unknownLabel?: string[];
  newIntent?: string[];
}

export function add(program: Command): void {
  const command = program
    .command('convert')
    .description("write the examples of any file or bot's export as a table, just as they were read")
    .argument('<files...>', 'as for "ood train", or a model, which gives the examples that it has learnt')
    .requiredOption('--out <file>', 'where to write the table, as CSV or TSV')
    .option('--tests', 'take the rows that are marked as test, as "ood eval" does');
  withFlags(command, [forceFlag(), unknownLabelFlag(), newIntentFlag()], columnFlags()).action(run);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { out, tests, unknownLabel: unknownLabels, newIntent: newIntents } = flags;
  const write = await tableOutput(out, ['text', 'label'], { inputs: files, force: flags.force });
  const stored = files.length === 1 && (await isModel(files[0])) ? await readModel(files[0]) : undefined;
  const given = stored?.examples ?? (await readExamples(files, readOptions(flags, tests ? 'test' : 'train')));
  // A slip stays, since the table is where it can be mended.
  const reading = { among: 'examples', intents: stored?.labels, unknownLabels, newIntents, onSlip() {} } as const;
  const examples = readLabels(given, reading);
  const intents = new Set(examples.map(({ label }) => label).filter((label) => label !== OUT_OF_SCOPE));
  await write(examples.map((example) => ({ text: writeMarkup(example), label: example.label })));
  const known = examples.filter(({ label }) => intents.has(label)).length;
  const summary = `${counted(known, 'example')} of ${counted(intents.size, 'intent')}`;
  await print(`Wrote ${plainText(out)}: ${summary}, and ${examples.length - known} out of scope.`);
}

async function isModel(file: string): Promise<boolean> {
  // A pipe would lose the bytes that are looked at.
  if (!(await stat(file).catch(() => undefined))?.isFile()) return false;
  return buffer(createReadStream(file, { end: HEADER_BYTES - 1 })).then(startsAsModel, () => false);
}

async function readModel(file: string): Promise<{ examples: Example[]; labels: readonly string[] }> {
  const { examples, labels } = await loadModel(file, {});
  if (examples) return { examples, labels };
  throw new InputError(
    'this model keeps no examples. Give the model that it was exported from, or the files that it was trained on.',
    { file },
  );
}

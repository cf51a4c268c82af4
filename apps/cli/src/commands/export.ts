import { InputError } from '@ood/core/errors';
import { plainText } from '@ood/report';
import { claimOutput, formatTypes } from '@ood/review/outputs';
import { kernelOf } from '@ood/runtime/model';
import type { Command } from 'commander';
import { forceFlag, loadModel, type RuntimeFlags, runtimeFlags, withFlags } from '../flags.ts';
import { print } from '../output.ts';

interface Flags extends RuntimeFlags {
  force?: boolean;
  out?: string;
  types?: string;
  examples?: boolean;
}

export function add(program: Command): void {
  const command = program
    .command('export')
    .description('write one file that holds a model and its encoder, and answers with no cache and no network')
    .argument('<model>')
    .option('--out <file>', 'where to write it')
    .option('--examples', "keep the training texts in it, and so any users' messages that it has learnt")
    .option('--no-examples', 'leave them out, which is the default')
    .option('--types <file.ts>', 'write its intents and slots as TypeScript types, for open and load');
  withFlags(command, [forceFlag()], runtimeFlags()).action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const { out, types, examples } = flags;
  if (out === undefined && types === undefined) throw new InputError('Give --out FILE, --types FILE, or both.');
  const claim = { inputs: [file], force: flags.force };
  const output = out === undefined ? undefined : await claimOutput(out, 'model', claim);
  const typesOutput = types === undefined ? undefined : await claimOutput(types, 'types', claim);
  const model = await loadModel(file, flags);
  if (output) {
    const bytes = await model.export({ examples });
    await output.write(bytes);
    const needs = model.backend === 'javascript' ? 'runs on JavaScript alone' : 'needs ONNX Runtime';
    await print(plainText(`Wrote ${out}: ${(bytes.length / 1e6).toFixed(1)} MB. It ${needs}.`));
  }
  if (typesOutput) {
    const slots = kernelOf(model.data)?.slots?.slots ?? [];
    await typesOutput.write(formatTypes(model.labels, slots));
    await print(plainText(`Wrote ${types}: the ${slots.length > 0 ? 'types Intent and Slot' : 'type Intent'}.`));
  }
}

import { writeWhole } from '@ood/core/files';
import { plainText } from '@ood/report';
import type { Command } from 'commander';
import { loadModel, type RuntimeFlags, runtimeFlags, withFlags } from '../flags.ts';
import { checkOutputPath, log, print } from '../output.ts';

interface Flags extends RuntimeFlags {
  out: string;
  examples: boolean;
}

export function add(program: Command): void {
  const command = program
    .command('export')
    .description('write one file that holds a model and its encoder, and answers with no cache and no network')
    .argument('<model>')
    .requiredOption('--out <file>', 'where to write it')
    .option('--no-examples', 'leave the training texts out, as for a file that goes to browsers');
  withFlags(command, runtimeFlags()).action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  checkOutputPath(flags.out, [file]);
  const model = await loadModel(file, flags);
  const bytes = await model.export({ examples: flags.examples });
  await writeWhole(flags.out, bytes);
  const needs = model.backend === 'javascript' ? 'runs on JavaScript alone' : 'needs ONNX Runtime';
  await print(`Wrote ${plainText(flags.out)}: ${(bytes.length / 1e6).toFixed(1)} MB. It ${needs}.`);
  if (flags.examples && model.examples) log.say('It holds your examples. To leave them out, add --no-examples.');
}

import { plainText } from '@ood/report';
import { claimOutput } from '@ood/review/outputs';
import type { Command } from 'commander';
import { forceFlag, loadModel, type RuntimeFlags, runtimeFlags, withFlags } from '../flags.ts';
import { log, print } from '../output.ts';

interface Flags extends RuntimeFlags {
  force?: boolean;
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
  withFlags(command, [forceFlag()], runtimeFlags()).action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const output = await claimOutput(flags.out, 'model', { inputs: [file], force: flags.force });
  const model = await loadModel(file, flags);
  const bytes = await model.export({ examples: flags.examples });
  await output.write(bytes);
  const needs = model.backend === 'javascript' ? 'runs on JavaScript alone' : 'needs ONNX Runtime';
  await print(`Wrote ${plainText(flags.out)}: ${(bytes.length / 1e6).toFixed(1)} MB. It ${needs}.`);
  if (flags.examples && model.examples) log.say('It holds your examples. To leave them out, add --no-examples.');
}

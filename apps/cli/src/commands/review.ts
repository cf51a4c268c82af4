import { InputError } from '@ood/core/errors';
import type { WorkbenchOptions } from '@ood/server/workbench';
import type { Command } from 'commander';
import { forceFlag, parseWhole, runtimeFlags, withFlags } from '../flags.ts';
import { LOG, logFlags } from '../log-flags.ts';
import { listeners, log } from '../output.ts';

export function add(program: Command): void {
  const command = program
    .command('review')
    .description('answer questions about a log in the browser, and save the model that learns from them')
    .usage('[options] [model] <log>')
    .argument('<model>', "a model, or a project's ood.yaml; left out, the ood.yaml of this folder")
    .argument('[log]', LOG)
    .option(
      '--answers <file.csv>',
      "the sheet that each answer is written to; one that exists is carried on (default: one among the project's answers)",
    )
    .option('--out <model>', 'where the save button writes (default: over the model)')
    .option('--test <file>', 'labelled texts on which to compare the new model with the old, before saving')
    .option('--port <number>', '0 takes a free one', parseWhole(65535), 3001);
  withFlags(command, [forceFlag()], runtimeFlags(), logFlags()).action(run);
}

async function run(first: string, second: string | undefined, flags: WorkbenchOptions): Promise<void> {
  if (second === undefined && /\.(ood|ya?ml)$/i.test(first)) throw new InputError(`Give a log after ${first}.`);
  const [modelFile, logFile] = second === undefined ? ['ood.yaml', first] : [first, second];
  const { openWorkbench } = await import('@ood/server/workbench');
  const workbench = await openWorkbench(modelFile, logFile, {
    ...flags,
    ...listeners,
    onError: (error) => log.say(`error: ${error.message}`),
  });
  const stopped = new Promise((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  });
  log.say(`The workbench is at ${workbench.address}`);
  log.say(`Each answer is written to ${workbench.answers} at once. Stop with Ctrl-C.`);
  await stopped;
  await workbench.close();
}

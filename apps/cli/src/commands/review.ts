import type { WorkbenchOptions } from '@ood/server/workbench';
import type { Command } from 'commander';
import { forceFlag, parseWhole, runtimeFlags, withFlags } from '../flags.ts';
import { LOG, logFlags } from '../log-flags.ts';
import { listeners, log } from '../output.ts';

export function add(program: Command): void {
  const command = program
    .command('review')
    .description('answer questions about a log in the browser, and save the model that learns from them')
    .argument('<model>')
    .argument('<log>', LOG)
    .requiredOption('--answers <file.csv>', 'the sheet that each answer is written to; one that exists is carried on')
    .option('--out <model>', 'where the save button writes (default: over the model)')
    .option('--test <file>', 'labelled texts on which to compare the new model with the old, before saving')
    .option('--port <number>', '0 takes a free one', parseWhole(65535), 3001);
  withFlags(command, [forceFlag()], runtimeFlags(), logFlags()).action(run);
}

async function run(modelFile: string, logFile: string, flags: WorkbenchOptions): Promise<void> {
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
  log.say(`Each answer is written to ${flags.answers} at once. Stop with Ctrl-C.`);
  await stopped;
  await workbench.close();
}

#!/usr/bin/env node
import { createRequire } from 'node:module';
import { InputError, OodError } from '@ood/classifier';
import { Command, CommanderError } from 'commander';
import { addAugment } from './commands/augment.ts';
import { addCache } from './commands/cache.ts';
import { addCalibrate } from './commands/calibrate.ts';
import { addDoctor } from './commands/doctor.ts';
import { addEval } from './commands/eval.ts';
import { addPredict } from './commands/predict.ts';
import { addServe } from './commands/serve.ts';
import { addTrain } from './commands/train.ts';
import { log } from './output.ts';

const program = new Command('ood')
  .description('Names the intent of a text, or says that it is none of those you trained.')
  .version(createRequire(import.meta.url)('../package.json').version)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride();
for (const add of [addTrain, addPredict, addEval, addCalibrate, addServe, addAugment, addDoctor, addCache])
  add(program);

// A reader that has seen enough, as `head` has, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') log.say(`error: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  // A failure of the system, such as a full disk, explains itself. Only a bug needs its stack.
  else if (error instanceof OodError || (error as NodeJS.ErrnoException).syscall) {
    log.say(`error: ${(error as Error).message}`);
    process.exitCode = error instanceof InputError ? 2 : 1;
  } else throw error;
}

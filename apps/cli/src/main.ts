#!/usr/bin/env node
import { createRequire } from 'node:module';
import { InputError, OodError } from '@ood/core/errors';
import { Command, CommanderError } from 'commander';
import { log } from './output.ts';

/** Each is a file in commands/, which exports `add`. */
const COMMANDS = [
  'init',
  'build',
  'check',
  'train',
  'predict',
  'eval',
  'calibrate',
  'export',
  'serve',
  'discover',
  'ask',
  'learn',
  'compare',
  'review',
  'convert',
  'augment',
  'doctor',
  'cache',
];

const program = new Command('ood')
  .description('Names the intent of a text, or says that it is none of those you trained.')
  .version(createRequire(import.meta.url)('../package.json').version)
  .showHelpAfterError('Add --help to see the options.')
  .exitOverride();
// A command that is named loads alone, so that a prediction does not wait for the code that trains and serves.
for (const name of COMMANDS.includes(process.argv[2]) ? [process.argv[2]] : COMMANDS)
  (await import(`./commands/${name}.js`)).add(program);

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

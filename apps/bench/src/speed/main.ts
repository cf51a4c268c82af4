// Benchmarks of speed and memory, and the check of a GPU's results. Run them on an idle machine.
import { OodError } from '@ood/core/errors';
import { BACKEND_CHOICES } from '@ood/engine';
import { Command, Option } from 'commander';
import { WORK_NAMES } from './works/names.ts';

const backend = (): Option =>
  new Option('--backend <name>', 'what to compute on').choices(BACKEND_CHOICES).default('auto');
const rounds = (): Option =>
  new Option('--rounds <count>', 'how often to time each side, in turn').argParser(Number).default(3);

const program = new Command('speed');
program
  .command('networks', { isDefault: true })
  .description('time training, scoring, encoding, filling, LOF and the likelihood grid')
  .addOption(new Option('--only <works...>', 'only these').choices(WORK_NAMES))
  .option('--peer <command>', "a program that takes a work's name, does the same work and prints its seconds")
  .addOption(backend())
  .addOption(rounds())
  .action(async (options) => (await import('./networks.ts')).timeNetworks(options));
program
  .command('kernel')
  .description('time the default method beside @huggingface/transformers')
  .option('--no-large', 'leave out the 90,000 rows and the long stream')
  .addOption(rounds())
  .action(async (options) => (await import('./kernel.ts')).timeKernel(options));
program
  .command('reader')
  .description("measure the reader's cost on clean, short texts")
  .action(async () => (await import('./reader.ts')).timeReader());
program
  .command('slots')
  .description('measure what slots add to a prediction, and how training grows with the marked rows')
  .action(async () => (await import('./slots.ts')).timeSlots());
program
  .command('server')
  .description('measure ood serve under load: waits, requests a second, resets on SIGTERM and memory')
  .option('--release <folder>', 'a built checkout of an earlier release, to compare with')
  .addOption(new Option('--only <rows...>', 'only these').choices(['wait', 'rate', 'resets', 'memory']))
  .addOption(rounds())
  .action(async (options) => (await import('./server.ts')).timeServer(options));
program
  .command('hand-off')
  .description("measure a local answer's wait while the language model of ood serve hangs")
  .action(async () => (await import('./hand-off.ts')).timeHandOff());
program
  .command('loop')
  .description('time learn against train, and discover and ask on a large log against a small one')
  .addOption(new Option('--only <part>', 'only this').choices(['learn', 'scale']))
  .action(async (options) => (await import('./loop.ts')).timeLoop(options));
program
  .command('parity')
  .description("compare a backend's ops, gradients and trained weights with those of WebAssembly")
  .addOption(backend())
  .action(async (options) => (await import('./parity.ts')).printParity(options));
program
  .command('scheduling')
  .description('time a grid of 10,000 cells that take no time themselves')
  .requiredOption('--queue <redis://…>', 'a Redis server with no other workers')
  .action(async (options) => (await import('./scheduling.ts')).timeScheduling(options));
program
  .command('pack')
  .description('pack the parity check and the benchmark for a GPU machine with no network and no Node')
  .option('--out <file>', 'the archive to write', 'gpu-check.tar.xz')
  .action(async (options) => (await import('./pack.ts')).pack(options));

await program.parseAsync().catch((error) => {
  if (!(error instanceof OodError)) throw error;
  program.error(`error: ${error.message}`);
});

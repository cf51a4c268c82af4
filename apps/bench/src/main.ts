#!/usr/bin/env node
import { join, parse } from 'node:path';
import { InputError, OodError } from '@ood/core/errors';
import { BACKEND_CHOICES } from '@ood/engine';
import { createProgressLog } from '@ood/report';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import type { z } from 'zod';
import { planBench } from './bench.ts';
import type { BenchOptions } from './bench-options.ts';
import { knownSchema, seedSchema } from './grid.ts';
import { importMethods } from './own-methods.ts';
import { reportCommitted } from './report-committed.ts';

function names(list: string, earlier: string[] = []): string[] {
  const given = list
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  if (given.length === 0) throw new InvalidArgumentError('The list is empty.');
  return [...earlier, ...given];
}

function numbers(schema: z.ZodNumber, expected: string): (list: string, earlier?: number[]) => number[] {
  return (list, earlier = []) => {
    const given = names(list).map(Number);
    if (!given.every((value) => schema.safeParse(value).success))
      throw new InvalidArgumentError(`Expected ${expected}.`);
    return [...earlier, ...given];
  };
}

function wholeUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from 1 to ${most}.`);
  };
}

const log = createProgressLog(process.stderr);
const program = new Command('bench')
  .description('Runs grids of datasets, methods and seeds, one after another. Run it again to resume it.')
  .argument(
    '[grids...]',
    'quick, likelihood, vocabulary, open-world, open-baselines, odist-ablation, odist-gains, odist-sources, odist-schedule, modern, few-shot, first-threshold, near-misses, encoders, effort, messy, languages, confidence, requests, review, discovery, teacher, slots, peers, peers-ood, or the path of a grid file',
    ['quick'],
  )
  .option('--dataset <names>', 'only these datasets, separated by commas', names)
  .option('--method <names>', 'only these methods: names, or the paths of modules with your own', names)
  .option(
    '--known <percentages>',
    'only these shares of known classes',
    numbers(knownSchema, 'percentages such as 25,50'),
  )
  .option('--seeds <seeds>', 'these seeds', numbers(seedSchema, 'whole numbers such as 0,1,2'))
  .option(
    '--paper',
    "the paper's full setting in place of our smaller one (open-world, open-baselines, odist-ablation)",
  )
  .addOption(new Option('--backend <name>', 'what to compute on').choices(BACKEND_CHOICES).default('auto'))
  .option('--out <folder>', 'where the results, report and tables go (default: out/GRID, or out/GRID-committed)')
  .option('--fresh', 'compute again what the cache holds; downloads stay')
  .addOption(
    new Option('--jobs <count>', "compute in so many processes (default: the grid's, or 1)")
      .argParser(wholeUpTo(1024))
      .conflicts('queue'),
  )
  .option('--queue <redis://…>', 'hand the cells to "bench worker" processes, through this Redis server')
  .addOption(
    new Option('--committed', "make the report and tables from the project's own results, and run nothing").conflicts([
      'fresh',
      'jobs',
      'queue',
      'paper',
    ]),
  )
  .enablePositionalOptions()
  .showHelpAfterError()
  .exitOverride()
  .action(async (grids: string[], given: BenchOptions & { committed?: boolean }) => {
    // A grid can take hours, so a mistake in a later one is refused before the first begins.
    const runs: (() => Promise<boolean>)[] = [];
    for (const grid of grids) {
      const options = given.out && grids.length > 1 ? { ...given, out: join(given.out, parse(grid).name) } : given;
      if (options.committed) await reportCommitted(grid, options, log);
      else runs.push(await planBench(grid, options, log));
    }
    for (const run of runs) if (!(await run())) process.exitCode = 1;
  });

program
  .command('worker')
  .description('compute the cells of "bench --queue" runs, until it is stopped')
  .requiredOption('--queue <redis://…>', 'the Redis server')
  .option(
    '--stall-seconds <seconds>',
    'how long a silent worker keeps its cells before another gets them',
    wholeUpTo(86_400),
    60,
  )
  .option('--method <modules>', 'the modules of the methods of your own that the grid has', names, [])
  .action(async ({ queue, stallSeconds, method }: { queue: string; stallSeconds: number; method: string[] }) => {
    const methods = await importMethods(method);
    await (await import('./run/worker.ts')).startWorker(queue, { log, stallSeconds, methods });
  });

program
  .command('choose-threshold')
  .description("choose the first threshold's constants on validation rows, and print them beside those in use")
  .option('--encoder <names>', 'for these encoders, separated by commas (default: the usual one and static)', names)
  .action(async ({ encoder = [undefined, 'static'] }: { encoder?: (string | undefined)[] }) =>
    (await import('./thresholds/choose-first-threshold.ts')).chooseFirstThreshold(encoder, log),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof OodError) {
    log.say(`error: ${error.message}`);
    process.exitCode = error instanceof InputError ? 2 : 1;
  } else throw error;
}

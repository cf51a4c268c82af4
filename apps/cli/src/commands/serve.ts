import { InputError } from '@ood/core/errors';
import type { ServeOptions } from '@ood/server';
import type { Command } from 'commander';
import { modelFlags, parseNumber, parseWhole, repeatable, withFlags } from '../flags.ts';
import { checkOutputPath, listeners, log } from '../output.ts';

const LOOPBACK = /^(127\.[\d.]+|::1|localhost)$/;

export function add(program: Command): void {
  const command = program
    .command('serve')
    .description('answer POST /predict over HTTP, and reload the model when its file is replaced')
    .argument('<model>')
    .option('--port <number>', '0 takes a free one', parseWhole(65535), 3000)
    .option('--host <address>', 'set OOD_API_KEY, the bearer token, before you open it up', '127.0.0.1')
    .option('--workers <number>', 'the processes that predict (default: one a core, up to 4)', parseNumber)
    .option('--log <file.jsonl>', 'add a JSON line for each text to this file, which then holds what users wrote')
    .option('--cors <origin>', 'let pages of this origin call the server, or * for all; repeatable', repeatable)
    .option('--grace <seconds>', 'how long to go on answering what was accepted, once told to stop', parseNumber, 30)
    .option('--show-examples', 'include "nearest" in answers, which shows training texts');
  withFlags(command, modelFlags()).action(run);
}

async function run(file: string, flags: ServeOptions & { host: string }): Promise<void> {
  // An earlier log is added to. The model or a table of examples would be spoilt.
  if (flags.log !== undefined && !/\.(jsonl?|ndjson|log)$/i.test(flags.log)) checkOutputPath(flags.log, [file]);
  // Standard error may be on the disk that has filled up.
  process.stderr.on('error', () => {});
  const { serve } = await import('@ood/server');
  const server = await serve(file, {
    ...flags,
    ...listeners,
    apiKey: readApiKey(flags.host),
    onReload: () => log.say(`Reloaded ${file}.`),
    onError: (error) => log.say(`error: ${error.message}`),
  });
  const stopped = new Promise((resolve) => {
    // The listeners stay, since under npm one Ctrl-C arrives twice.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, resolve);
  });
  log.say(`Serving ${file} at ${server.address}`);
  await stopped;
  await server.close();
}

function readApiKey(host: string): string | undefined {
  const key = process.env.OOD_API_KEY?.trim();
  if (key) return key;
  const isExposed = !LOOPBACK.test(host);
  // An empty key is most often a secret that failed to arrive.
  if (key === '' && isExposed)
    throw new InputError('OOD_API_KEY is empty. Give it a value, or unset it to let anyone in.');
  if (key === '' || isExposed)
    listeners.onWarning(`OOD_API_KEY has no value, so anyone who can reach ${host} gets answers.`);
  return undefined;
}

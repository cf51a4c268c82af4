import type { ServeOptions } from '@ood/server';
import type { Command } from 'commander';
import { forceFlag, modelFlags, parseNumber, parseWhole, repeatable, withFlags } from '../flags.ts';
import { handOffFlags, type LlmFlags, openLlm } from '../llm-flags.ts';
import { redactFlag } from '../log-flags.ts';
import { listeners, log } from '../output.ts';

export function add(program: Command): void {
  const command = program
    .command('serve')
    .description('answer POST /predict over HTTP, and reload the model when its file is replaced')
    .argument('<model>')
    .option('--port <number>', '0 takes a free one', parseWhole(65535), 3000)
    .option('--host <address>', 'any but a loopback address needs OOD_API_KEY, the bearer token', '127.0.0.1')
    .option('--no-key', 'answer anyone who can reach the server, under any host name')
    .option('--workers <number>', 'the processes that predict (default: one a core, up to 4)', parseNumber)
    .option('--log <file.jsonl>', 'add a JSON line for each text to this file, which then holds what users wrote')
    .option('--answers <file.csv>', 'the sheet that POST /feedback adds answers to')
    .option('--cors <origin>', 'let pages of this origin call the server, or * for all; repeatable', repeatable)
    .option('--grace <seconds>', 'how long to go on answering what was accepted, once told to stop', parseNumber, 30)
    .option('--show-examples', 'include "nearest" in answers, which shows training texts');
  withFlags(command, [redactFlag(), forceFlag()], handOffFlags(), modelFlags()).action(run);
}

async function run(file: string, flags: Omit<ServeOptions, 'llm'> & LlmFlags): Promise<void> {
  // Standard error may be on the disk that has filled up.
  process.stderr.on('error', () => {});
  const { serve } = await import('@ood/server');
  const { llmModel: _inLlm, ...options } = flags;
  const server = await serve(file, {
    ...options,
    llm: openLlm(flags),
    ...listeners,
    apiKey: process.env.OOD_API_KEY?.trim(),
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

import { OodError, type Thresholds } from '@ood/classifier';
import type { Command } from 'commander';
import { loadModel, modelFlags, parseWhole, type RuntimeFlags, withFlags } from '../flags.ts';
import { listeners, log } from '../output.ts';
import { watchModel } from '../server/watch-model.ts';

interface Flags extends RuntimeFlags, Partial<Thresholds> {
  port: number;
  host: string;
  showExamples?: boolean;
}

export function add(program: Command): void {
  const command = program
    .command('serve')
    .description('answer POST /predict over HTTP, and reload the model when its file is replaced')
    .argument('<model>')
    .option('--port <number>', '0 takes a free one', parseWhole(65535), 3000)
    .option('--host <address>', 'the server has no authentication, so think before you open it up', '127.0.0.1')
    .option('--show-examples', 'include "nearest" in answers, which shows training texts');
  withFlags(command, modelFlags()).action(run);
}

async function run(file: string, flags: Flags): Promise<void> {
  const { port, host, showExamples, falseReject, margin } = flags;
  const { createServer } = await import('../server/create-server.ts');
  const watched = await watchModel(file, {
    async open() {
      const model = await loadModel(file, flags);
      // This checks the thresholds, and spares the first request the cost of a first run.
      await model.predict('warm up', flags);
      return model;
    },
    onReload: () => log.say(`Reloaded ${file}.`),
    onFailure: (error) => listeners.onWarning(`Still serving the earlier model. ${error.message}`),
  });
  try {
    const onError = (error: Error): void => log.say(`error: ${error.message}`);
    const server = await createServer({
      model: watched.current,
      showExamples,
      thresholds: { falseReject, margin },
      onError,
    });
    const stopped = new Promise((resolve) => {
      // The listeners stay, since under npm one Ctrl-C arrives twice.
      for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, resolve);
    });
    const address = await server.listen({ port, host }).catch((error: Error) => {
      throw new OodError(`Cannot listen on ${host}, port ${port}: ${error.message}. Choose another --port or --host.`);
    });
    log.say(`Serving ${file} at ${address}`);
    await stopped;
    await server.close();
  } finally {
    watched.stop();
  }
}

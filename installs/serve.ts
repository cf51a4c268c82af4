import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build, context } from 'esbuild';
import { onTestFinished } from 'vitest';

/** Serves a folder for one test, as the browser example's "npm start" does. Gives its address. */
export async function serveFolder(servedir) {
  const server = await context({});
  onTestFinished(() => server.dispose());
  return `http://127.0.0.1:${(await server.serve({ servedir, host: '127.0.0.1', port: 0 })).port}/`;
}

const CONFIG = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  sockets = [(name = "http", address = "127.0.0.1:0", service = "main")],
  services = [(name = "main", worker = (
    compatibilityDate = "2025-01-01",
    modules = [(name = "worker.js", esModule = embed "worker.js"), (name = "intents.ood", data = embed "intents.ood")],
  ))],
);`;

/**
 * Runs the function example in workerd for one test, as Wrangler would upload it: one script with no Node compatibility, and
 * the model as a data module. Gives its address.
 */
export async function serveWorker(folder, script = 'handler.js') {
  const [entry, outfile, config] = [script, 'worker.js', 'worker.capnp'].map((name) => join(folder, name));
  const conditions = ['workerd', 'worker', 'browser'];
  await build({ entryPoints: [entry], outfile, bundle: true, format: 'esm', conditions, external: ['*.ood'] });
  await writeFile(config, CONFIG);
  const workerd = spawn(createRequire(import.meta.url)('workerd').default, ['serve', config, '--control-fd=3'], {
    stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
  });
  onTestFinished(() => workerd.kill('SIGKILL'));
  const stopped = once(workerd, 'exit').then(() => Promise.reject(new Error('workerd stopped.')));
  const [listening] = await Promise.race([once(workerd.stdio[3], 'data'), stopped]);
  return `http://127.0.0.1:${JSON.parse(listening).port}/`;
}

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { onTestFinished, vi } from 'vitest';

/** In CI there must be one. */
export const hasRedis = Boolean(process.env.CI) || spawnSync('redis-server', ['--version']).status === 0;

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A Redis server of one test's own, with its append-only file on. */
export async function startRedis() {
  const [port, folder] = [await freePort(), await temporaryFolder()];
  let child;
  async function start(directory) {
    child = spawn('redis-server', [
      '--bind',
      '127.0.0.1',
      '--port',
      port,
      '--dir',
      directory,
      '--appendonly',
      'yes',
      '--save',
      '',
    ]);
    let log = '';
    child.stdout.on('data', (chunk) => (log += chunk));
    await vi.waitUntil(() => log.includes('Ready to accept'), 30_000);
  }
  await start(folder);
  onTestFinished(() => child.kill('SIGKILL'));
  return {
    address: `redis://127.0.0.1:${port}`,
    async killAndRestart({ losingAll = false } = {}) {
      child.kill('SIGKILL');
      await once(child, 'close');
      await start(losingAll ? await temporaryFolder() : folder);
    },
  };
}

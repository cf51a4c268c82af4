import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashOf } from '@ood/core';
import { loadDataset } from '@ood/data';
import { scratchCache } from '@ood/testing/scratch-cache';
import { Queue } from 'bullmq';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
// The built code, which has the version that a worker's process has.
import { importMethods } from '../../dist/own-methods.js';
import { throughQueue } from '../../dist/run/coordinator.js';
import { connect, queueName, version } from '../../dist/run/queue-protocol.js';
import { startWorker } from '../../dist/run/worker.js';
import { hasRedis, startRedis } from '../testing/redis-server.ts';

const { directory } = scratchCache();
const main = fileURLToPath(new URL('../../dist/main.js', import.meta.url));
const example = new URL('../../examples/length.mjs', import.meta.url);
const dataset = await loadDataset('sample');
const jobOf = (method, seed, group) => ({
  key: `key-${seed}`,
  name: `cell ${seed}`,
  dataset: hashOf(dataset),
  group,
  known: 100,
  method,
  seed,
  options: {},
});

async function coordinate({ address }, jobs, own) {
  const outcomes = [];
  const plan = {
    jobs,
    datasets: new Map([[hashOf(dataset), dataset]]),
    settle: async (outcome) => outcomes.push(outcome),
  };
  await throughQueue(address, {})(plan, { backend: 'auto', own, onWarning() {} });
  return outcomes.sort((a, b) => a.key.localeCompare(b.key));
}

async function workInThisProcess({ address }, compute) {
  const worker = await startWorker(address, { log: { say() {}, update() {} }, stallSeconds: 60, compute });
  onTestFinished(() => worker.close());
}

async function clientOf({ address }) {
  const redis = await connect(address, () => {});
  onTestFinished(() => redis.disconnect());
  return redis;
}

describe.runIf(hasRedis)('the queue', () => {
  it('is sent a dataset once, however many jobs wait', async () => {
    const server = await startRedis();
    const redis = await clientOf(server);
    const callsOf = async (command) =>
      Number(new RegExp(`cmdstat_${command}:calls=(\\d+)`).exec(await redis.info('commandstats'))?.[1]);
    const run = coordinate(
      server,
      [0, 1, 2, 3, 4, 5].map((seed) => jobOf('kernel', seed, `group-${seed}`)),
    );
    // It asks the time once in each round of repairs.
    await vi.waitUntil(async () => (await callsOf('time')) >= 3, { timeout: 60_000 });
    const sent = await callsOf('set');
    await workInThisProcess(server, async ({ key }) => ({ key, seconds: 0, record: {} }));
    expect([sent, (await run).length]).toEqual([1, 6]);
  });

  it('fails no cell of a group that loses a worker on each of four', async () => {
    const server = await startRedis();
    const file = join(directory, 'deadly.mjs');
    writeFileSync(
      file,
      `import { existsSync, writeFileSync } from 'node:fs';
      import length from '${example}';
      export default { ...length, fit(data) {
        const mark = new URL('killed-' + data.seed, import.meta.url);
        if (existsSync(mark)) return length.fit(data);
        writeFileSync(mark, '');
        process.kill(process.pid, 'SIGKILL');
      } };`,
    );
    const run = coordinate(
      server,
      [0, 1, 2, 3].map((seed) => jobOf('length', seed, 'one')),
      await importMethods([file]),
    );
    for (let lost = 0; lost <= 4; lost++) {
      const args = [main, 'worker', '--queue', server.address, '--stall-seconds', '1', '--method', file];
      const worker = spawn(process.execPath, args, { stdio: 'ignore', env: { ...process.env, OOD_CACHE: directory } });
      onTestFinished(() => worker.kill('SIGKILL'));
      if (lost < 4) await once(worker, 'exit');
    }
    expect((await run).map(({ failure, record }) => failure ?? record.results[0].seed)).toEqual([0, 1, 2, 3]);
  });

  it('fails a cell that has itself lost four workers, and goes on with its group', async () => {
    const server = await startRedis();
    const queue = new Queue(queueName(version()), { connection: await clientOf(server) });
    const run = coordinate(
      server,
      [0, 1].map((seed) => jobOf('kernel', seed, 'one')),
    );
    const queued = await vi.waitUntil(async () => (await queue.getWaiting())[0], { timeout: 60_000 });
    await queued.updateProgress({ done: 0, begun: 4 });
    await workInThisProcess(server, async ({ key }) => ({ key, seconds: 0, record: {} }));
    expect((await run).map(({ failure }) => failure)).toEqual([expect.stringContaining('4 were lost'), undefined]);
  });

  it('makes a worker load no module that a job names', async () => {
    const server = await startRedis();
    const [file, mark] = [join(directory, 'named.mjs'), join(directory, 'ran')];
    writeFileSync(
      file,
      `(await import('node:fs')).writeFileSync(${JSON.stringify(mark)}, '');\n${readFileSync(example)}`,
    );
    await workInThisProcess(server);
    const [{ failure }] = await coordinate(server, [jobOf(file, 0, 'one')]);
    expect(failure).toMatch(/unknown method/i);
    expect(existsSync(mark)).toBe(false);
  });
});

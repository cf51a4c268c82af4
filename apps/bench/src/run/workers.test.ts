import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchCache } from '@ood/testing/scratch-cache';
import { Queue } from 'bullmq';
import { parseFile } from 'fast-csv';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { freePort, hasRedis, startRedis } from '../testing/redis-server.ts';
import { visibleGpus } from './processes.ts';
import { connect, meetOthers, queueName } from './queue-protocol.ts';

const shared = scratchCache();
const main = fileURLToPath(new URL('../../dist/main.js', import.meta.url));
const sample = (split) => fileURLToPath(new URL(`../../../../datasets/sample/${split}.csv`, import.meta.url));
const grid = join(shared.directory, 'grid.json');
const CELLS = 12;
writeFileSync(
  grid,
  JSON.stringify({
    datasets: [{ name: 'mine', train: sample('train'), test: sample('test') }],
    methods: ['msp', 'entropy', 'simple'],
    options: { vectors: 'random', hiddenSize: 8, epochs: 2, batchSize: 16 },
    seeds: [0, 1, 2, 3],
  }),
);

/** A folder and a cache that no other process sees, as on a machine of its own. */
function newMachine() {
  const folder = mkdtempSync(join(shared.directory, 'machine-'));
  symlinkSync(shared.path('native'), join(folder, 'ood-native'), 'junction');
  return folder;
}

function start(args, folder = newMachine()) {
  const child = spawn(process.execPath, [main, ...args], { cwd: folder, env: { ...process.env, OOD_CACHE: folder } });
  let log = '';
  child.stdout.resume();
  child.stderr.on('data', (chunk) => (log += chunk));
  const status = once(child, 'close').then(([code]) => code);
  return {
    ...{ child, folder, status, log: () => log },
    says: (pattern) => vi.waitUntil(() => pattern.exec(log), { timeout: 100_000, interval: 10 }),
    kill: () => child.kill('SIGKILL') && status,
  };
}

function launch(...args) {
  const started = start(...args);
  onTestFinished(() => started.child.kill('SIGKILL'));
  return started;
}

async function figuresOf({ status, folder, log }) {
  expect(await status, log()).toBe(0);
  const rows = await parseFile(join(folder, 'out/grid/results.csv'), { headers: true }).toArray();
  return rows.map(({ seconds: _, ...figures }) => figures);
}

let alone;
beforeAll(async () => {
  alone = await figuresOf(start([grid]));
  expect(alone).toHaveLength(CELLS);
});

it.runIf(process.platform === 'linux')("--jobs gives one process's results, though a process is killed", async () => {
  const run = launch([grid, '--jobs', '2']);
  await run.says(/\[2\/12]/);
  const children = readFileSync(`/proc/${run.child.pid}/task/${run.child.pid}/children`, 'utf8').trim().split(' ');
  expect(children).toHaveLength(2);
  process.kill(Number(children[0]), 'SIGKILL');
  expect(await figuresOf(run)).toEqual(alone);
  expect(run.log()).toContain('Training the classifier…');
});

it("takes the GPUs that the user allows, or else the machine's", () => {
  expect(visibleGpus(undefined, ['nvidia0', 'nvidia3', 'nvidiactl', 'nvidia-uvm'])).toEqual(['0', '1']);
  expect([visibleGpus('2,5', ['nvidia0']), visibleGpus('', ['nvidia0'])]).toEqual([['2', '5'], []]);
});

it('names a Redis that is not there, and keeps its password out of the message', async () => {
  const run = launch([grid, '--queue', `redis://:secret@127.0.0.1:${await freePort()}`]);
  expect([await run.status, run.log()]).toEqual([
    1,
    expect.stringMatching(/^error: Cannot use Redis at 127.0.0.1:\d+: .*ECONNREFUSED/),
  ]);
  expect(run.log()).not.toContain('secret');
  expect(await launch(['worker', '--queue', 'localhost']).status).toBe(2);
});

describe.runIf(hasRedis)('through Redis', () => {
  const workerFor = ({ address }) => launch(['worker', '--queue', address, '--stall-seconds', '3']);
  const cellsOf = (worker) => worker.log().match(/^mine, seed \d, [\w-]+/gm) ?? [];

  it('a killed coordinator loses no cell, none is computed twice, and a network is trained in one place', async () => {
    const redis = await startRedis();
    const workers = [workerFor(redis), workerFor(redis)];
    const first = launch([grid, '--queue', redis.address]);
    await first.says(/\[3\/12]/);
    await first.kill();
    expect(await figuresOf(launch([grid, '--queue', redis.address], first.folder))).toEqual(alone);
    await vi.waitUntil(() => workers.flatMap(cellsOf).length >= CELLS);
    expect(workers.flatMap(cellsOf)).toHaveLength(CELLS);
    for (const cells of workers.map(cellsOf)) {
      const seedsOf = (method) => cells.filter((cell) => cell.endsWith(method)).map((cell) => cell.split(',')[1]);
      expect(seedsOf('entropy')).toEqual(seedsOf('msp'));
    }
  });

  it("another worker takes over a killed one's cells", async () => {
    const redis = await startRedis();
    const [doomed, run] = [workerFor(redis), launch([grid, '--queue', redis.address])];
    await doomed.says(/seed 1, msp/);
    await doomed.kill();
    workerFor(redis);
    expect(await figuresOf(run)).toEqual(alone);
    expect(run.log().match(/^\[\d+\/12]/gm)).toHaveLength(CELLS);
  });

  it('a grid goes on after Redis is killed, with its append-only file and then without', async () => {
    const redis = await startRedis();
    workerFor(redis);
    const run = launch([grid, '--queue', redis.address]);
    await run.says(/\[2\/12]/);
    await redis.killAndRestart();
    await run.says(/\[6\/12]/);
    await redis.killAndRestart({ losingAll: true });
    expect(await figuresOf(run)).toEqual(alone);
    expect(run.log().match(/^\[\d+\/12]/gm)).toHaveLength(CELLS);
  });

  it('a worker refuses the jobs of another version, and both sides say so', async () => {
    const server = await startRedis();
    const redis = await connect(server.address, () => {});
    onTestFinished(() => redis.disconnect());
    for (const role of ['coordinator', 'worker']) await meetOthers(redis, role, 'older');
    const run = launch([grid, '--queue', server.address]);
    await run.says(/Waiting for a worker of version \w+.*Those of version older refuse/);
    await run.kill();
    await redis.flushall();
    await meetOthers(redis, 'coordinator', 'older');

    const [, own] = await workerFor(server).says(/Refusing the jobs of version older: this worker is of version (\w+)/);
    const job = await new Queue(queueName(own), { connection: redis }).add('cells', {
      version: 'older',
      backend: 'auto',
      fresh: '',
      jobs: [],
    });
    await vi.waitUntil(() => job.isFailed(), 30_000);
  });
});

import { expect, it, onTestFinished, vi } from 'vitest';
import { Pool } from './pool.ts';

const machine = vi.hoisted(() => ({ threads: [], answered: [], isBroken: false }));

// A worker that echoes, and that the text "poison" kills. The command's tests have real ones.
vi.mock('./worker.ts', () => ({
  Worker: class {
    ended = new Promise((resolve) => (this.kill = async () => resolve('SIGSEGV')));

    async open({ threads }) {
      if (machine.isBroken) throw new Error('The encoder is gone.');
      machine.threads.push(threads);
    }

    async answer(tasks) {
      await new Promise(setImmediate);
      if (tasks.some(({ texts }) => texts.includes('poison'))) {
        await this.kill();
        throw new Error('A worker ended.');
      }
      machine.answered.push(...tasks.flatMap(({ texts }) => texts));
      return tasks.map(({ texts }) => texts);
    }
  },
}));

async function start(options) {
  Object.assign(machine, { threads: [], answered: [], isBroken: false });
  const onWarning = vi.fn();
  const pool = new Pool({}, { workers: 1, threads: 1, onWorkerLost() {}, onWarning, ...options });
  onTestFinished(() => pool.stop());
  await pool.start();
  const ask = (texts, { signal } = new AbortController()) => pool.predict({ texts, client: '', signal });
  return { pool, ask, onWarning };
}

it.each([
  [3, 8, [2, 3, 3]],
  [2, 2, [1, 1]],
  [3, 1, [1, 1, 1]],
])('shares out among %i workers %i threads', async (workers, threads, shares) => {
  await start({ workers, threads });
  expect(machine.threads).toEqual(shares);
});

it('does no more work for a client that has gone', async () => {
  const { ask } = await start();
  const leaving = new AbortController();
  const gone = ask(Array(256).fill('word '.repeat(300)), leaving);
  await ask(['a']);
  leaving.abort(new Error('gone'));
  await expect(gone).rejects.toThrow('gone');
  await ask(Array(256).fill('b'));
  expect(machine.answered.filter((text) => text.startsWith('word'))).toHaveLength(1);
});

it('fails a request that kills every worker, and none that shared its slice', async () => {
  const { ask } = await start({ workers: 2 });
  const outcomes = await Promise.allSettled([ask(['a']), ask(['poison']), ask(['b', 'c'])]);
  expect(outcomes).toMatchObject([{ value: ['a'] }, { reason: { message: 'A worker ended.' } }, { value: ['b', 'c'] }]);
});

it('refuses requests while no worker starts, says why, and recovers', async () => {
  const { pool, ask, onWarning } = await start();
  machine.isBroken = true;
  for (const text of ['poison', 'a']) await expect(ask([text])).rejects.toMatchObject({ statusCode: 503 });
  machine.isBroken = false;
  await vi.waitUntil(() => !pool.isDown, 60_000);
  expect(await ask(['a'])).toEqual(['a']);
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining('The encoder is gone.')]]);
});

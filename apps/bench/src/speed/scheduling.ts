import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cache } from '@ood/core';
import { loadDataset } from '@ood/data';
import { createProgressLog } from '@ood/report';
import { expandGrid } from '../cells.ts';
import { loadGrid } from '../grid.ts';
import { throughQueue } from '../run/coordinator.ts';
import { runCell } from '../run/run-cell.ts';
import { listenersFor, runGrid } from '../run/run-grid.ts';
import { startWorker } from '../run/worker.ts';

const CELLS = 10_000;

/** A grid through Redis, in which every cell is a job of its own and is answered at once with one real cell's record. */
export async function timeScheduling({ queue }: { queue: string }): Promise<void> {
  const log = createProgressLog({ write() {} });
  const cells = expandGrid(await loadGrid('quick'), { method: ['kernel'], seeds: [...Array(CELLS).keys()] });
  const record = await runCell(cells[0], await loadDataset('sample'), {
    backend: 'auto',
    cache: new Cache(),
    ...listenersFor(log),
  });
  const cache = new Cache({ directory: await mkdtemp(join(tmpdir(), 'ood-speed-')) });
  const worker = await startWorker(queue, {
    log,
    stallSeconds: 60,
    compute: async ({ key }) => ({ key, seconds: 0, record }),
  });
  try {
    const start = performance.now();
    const { records } = await runGrid(cells, {
      backend: 'auto',
      cache,
      log,
      executor: throughQueue(queue, { fresh: true }),
    });
    console.log(`${records.length} cells, ${((performance.now() - start) / CELLS).toFixed(1)} ms each`);
  } finally {
    await worker.close();
    await rm(cache.directory, { recursive: true });
  }
}

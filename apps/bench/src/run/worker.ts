import { Cache, hashOf } from '@ood/core';
import type { Dataset } from '@ood/data';
import { formatDuration, type ProgressLog } from '@ood/report';
import { type Job as QueuedJob, UnrecoverableError, Worker } from 'bullmq';
import { attempt } from './job.ts';
import {
  connect,
  datasetKey,
  groupSchema,
  KEPT_SECONDS,
  meetOthers,
  outcomesKey,
  queueName,
  version,
} from './queue-protocol.ts';
import { listenersFor } from './run-grid.ts';

export interface WorkerSettings {
  log: ProgressLog;
  /** How long a silent worker keeps its cells before another gets them. */
  stallSeconds: number;
  /** In place of computing a cell, for timing the rest. */
  compute?: typeof attempt;
}

/** A group that has lost so many workers is taken to be what kills them. */
const MAX_STALLS = 3;
const MEETING_MS = 5000;

/** Computes the cells that coordinators queue, one at a time, until it is closed. It needs none of their files. */
export async function startWorker(
  address: string,
  { log, stallSeconds, compute = attempt }: WorkerSettings,
): Promise<{ close(): Promise<void> }> {
  const listeners = listenersFor(log);
  const redis = await connect(address, listeners.onWarning);
  const own = version();
  let last: { hash: string; dataset: Dataset } | undefined;
  let current = { fresh: '', cache: new Cache() };

  async function datasetOf(hash: string): Promise<Dataset | undefined> {
    if (last?.hash !== hash) {
      const dataset = JSON.parse((await redis.get(datasetKey(hash))) ?? 'null');
      last = hashOf(dataset) === hash ? { hash, dataset } : undefined;
    }
    return last?.dataset;
  }

  async function take(queued: QueuedJob): Promise<void> {
    const group = groupSchema.safeParse(queued.data).data;
    if (group?.version !== own) throw new UnrecoverableError(`a worker of version ${own} refused it`);
    const { backend, fresh, jobs } = group;
    if (fresh !== current.fresh) current = { fresh, cache: new Cache({ fresh: fresh !== '' }) };
    // A worker that takes a group over goes on where the last one stopped.
    for (let done = Number(queued.progress) || 0; done < jobs.length; done++) {
      const job = jobs[done];
      const dataset = await datasetOf(job.dataset);
      // If Redis has lost it, the coordinator sends it again with what is left of the group.
      if (!dataset) return;
      const outcome = await compute(job, dataset, { backend, cache: current.cache, ...listeners });
      await redis.hset(outcomesKey(own), job.key + fresh, JSON.stringify(outcome));
      await Promise.all([redis.expire(outcomesKey(own), KEPT_SECONDS), queued.updateProgress(done + 1)]);
      log.say(`${job.name}: ${'failure' in outcome ? `failed: ${outcome.failure}` : formatDuration(outcome.seconds)}`);
    }
  }

  async function meet(): Promise<void> {
    for (const other of await meetOthers(redis, 'worker', own)) {
      if (other !== own)
        listeners.onWarning(`Refusing the jobs of version ${other}: this worker is of version ${own}.`);
    }
  }

  await meet();
  const meetings = setInterval(() => meet().catch(() => {}), MEETING_MS);
  const timing = { lockDuration: 1000 * stallSeconds, stalledInterval: 1000 * stallSeconds, runRetryDelay: 1000 };
  const worker = new Worker(queueName(own), take, { connection: redis, maxStalledCount: MAX_STALLS, ...timing });
  // Losing Redis has been reported, and the coordinator queues again whatever that drops.
  worker.on('error', () => {});
  log.say(`Waiting for cells of version ${own}.`);
  return {
    async close() {
      clearInterval(meetings);
      await worker.close();
      redis.disconnect();
    },
  };
}

import { Cache, hashOf } from '@ood/core';
import type { Dataset } from '@ood/data';
import { formatDuration, type ProgressLog } from '@ood/report';
import { type Job as QueuedJob, UnrecoverableError, Worker } from 'bullmq';
import { z } from 'zod';
import type { OwnMethods } from '../own-methods.ts';
import { attempt, type Outcome } from './job.ts';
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
  /** The methods that whoever started the worker named. */
  methods?: OwnMethods;
  /** In place of computing a cell, for timing the rest. */
  compute?: typeof attempt;
}

/** How far a group has come: its finished cells, and how many workers have begun the next. */
const progressSchema = z.object({ done: z.int().min(0), begun: z.int().min(0) }).catch({ done: 0, begun: 0 });

/** A cell that has lost so many workers is taken to be what kills them. */
const MAX_LOST_WORKERS = 4;
const MEETING_MS = 5000;

/** Computes the cells that coordinators queue, one at a time, until it is closed. It needs none of their files. */
export async function startWorker(
  address: string,
  { log, stallSeconds, methods, compute = attempt }: WorkerSettings,
): Promise<{ close(): Promise<void> }> {
  const listeners = listenersFor(log);
  const redis = await connect(address, listeners.onWarning);
  const own = version(methods);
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
    for (let { done, begun } = progressSchema.parse(queued.progress); done < jobs.length; done++, begun = 0) {
      const job = jobs[done];
      await queued.updateProgress({ done, begun: begun + 1 });
      let outcome: Outcome = {
        key: job.key,
        seconds: 0,
        failure: `No worker could finish it: ${begun} were lost while they computed it.`,
      };
      if (begun < MAX_LOST_WORKERS) {
        const dataset = await datasetOf(job.dataset);
        // If Redis has lost it, the coordinator sends it again with what is left of the group.
        if (!dataset) return;
        outcome = await compute(job, dataset, { backend, cache: current.cache, own: methods, ...listeners });
      }
      await redis.hset(outcomesKey(own), job.key + fresh, JSON.stringify(outcome));
      await Promise.all([
        redis.expire(outcomesKey(own), KEPT_SECONDS),
        queued.updateProgress({ done: done + 1, begun: 0 }),
      ]);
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
  // BullMQ counts stalls over a whole group, and so would blame whichever cell came last.
  const worker = new Worker(queueName(own), take, { connection: redis, maxStalledCount: 2 ** 31 - 1, ...timing });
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

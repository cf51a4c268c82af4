import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { hashOf } from '@ood/core';
import { groupBy } from '@ood/core/tally';
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Executor, Job, Outcome } from './job.ts';
import {
  connect,
  datasetKey,
  type Group,
  KEPT_SECONDS,
  meetOthers,
  outcomesKey,
  queueName,
  version,
} from './queue-protocol.ts';

const POLL_MS = 100;
const POLLS_A_REPAIR = 20;
const JOBS_AT_ONCE = 500;

/**
 * Hands groups of cells to the workers of a Redis server. It keeps nothing there that it cannot make again: every two
 * seconds it queues whatever is neither finished nor queued. So any side may be killed, and Redis may lose its last writes.
 */
export function throughQueue(address: string, { fresh = false }: { fresh?: boolean }): Executor {
  return async (plan, { backend, own, onWarning }) => {
    const redis = await connect(address, onWarning);
    const run = { version: version(own), backend, fresh: fresh ? randomUUID() : '' };
    const flags = [...(own?.values() ?? [])].map(({ file }) => ` --method ${basename(file)}`).join('');
    const queue = new Queue<Group>(queueName(run.version), { connection: redis }).on('error', () => {});
    // A coordinator that is started again gives the same ids, and so finds its jobs.
    const groups = new Map(
      [...groupBy(plan.jobs, ({ group }) => group).values()].map((jobs) => [hashOf([jobs[0].group, run]), jobs]),
    );
    const pending = new Set(plan.jobs.map(({ key }) => key + run.fresh));
    const isPending = ({ key }: Job): boolean => pending.has(key + run.fresh);

    async function settle(outcome: Outcome): Promise<void> {
      await plan.settle(outcome);
      pending.delete(outcome.key + run.fresh);
    }

    async function collect(): Promise<void> {
      const fields = (await redis.hkeys(outcomesKey(run.version))).filter((field) => pending.has(field));
      for (const field of fields) {
        const outcome = await redis.hget(outcomesKey(run.version), field);
        if (outcome) await settle(JSON.parse(outcome));
        await redis.hdel(outcomesKey(run.version), field);
      }
    }

    async function repair(): Promise<void> {
      const queued = new Set(await queue.getRanges(['waiting', 'active'], 0, -1));
      const failed = await queue.getFailed();
      // A job leaves the queue only after its outcomes are in, so they are collected second.
      await collect();
      for (const job of failed.filter(({ id }) => groups.has(id as string))) {
        const [culprit] = (groups.get(job.id as string) as Job[]).filter(isPending);
        if (culprit)
          await settle({ key: culprit.key, seconds: 0, failure: `No worker could finish it: ${job.failedReason}.` });
        await job.remove();
      }
      const missing = [...groups].filter(([id, jobs]) => !queued.has(id) && jobs.some(isPending));
      for (const hash of new Set(missing.flatMap(([, jobs]) => jobs.map(({ dataset }) => dataset)))) {
        await redis.set(datasetKey(hash), JSON.stringify(plan.datasets.get(hash)), 'EX', KEPT_SECONDS);
      }
      for (let start = 0; start < missing.length; start += JOBS_AT_ONCE) {
        const batch = missing.slice(start, start + JOBS_AT_ONCE).map(([jobId, jobs]) => ({
          name: 'cells',
          data: { ...run, jobs: jobs.filter(isPending) } as Group,
          opts: { jobId, removeOnComplete: true },
        }));
        await queue.addBulk(batch);
      }
    }

    try {
      for (let poll = 0; pending.size > 0; poll++) {
        if (poll % POLLS_A_REPAIR === 0)
          await Promise.all([repair(), warnOfAbsentWorkers(redis, run.version, flags, onWarning)]).catch(unlessLoading);
        else await collect().catch(unlessLoading);
        if (pending.size > 0) await setTimeout(POLL_MS);
      }
    } finally {
      await queue.close();
      redis.disconnect();
    }
  };
}

/** A Redis that has just come back refuses commands until it has read its file. */
function unlessLoading(error: Error): void {
  if (!error.message.startsWith('LOADING')) throw error;
}

async function warnOfAbsentWorkers(
  redis: Redis,
  own: string,
  flags: string,
  onWarning: (message: string) => void,
): Promise<void> {
  const versions = await meetOthers(redis, 'coordinator', own);
  if (versions.includes(own)) return;
  const refusing = versions.length > 0 ? ` Those of version ${versions.join(', ')} refuse these jobs.` : '';
  onWarning(
    `Waiting for a worker of version ${own}: run "bench worker --queue …${flags}" on the same code.${refusing}`,
  );
}

import { type ChildProcess, fork } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import type { Progress } from '@ood/core';
import { groupBy } from '@ood/core/tally';
import type { Dataset } from '@ood/data';
import type { BackendChoice } from '@ood/engine';
import type { Listeners } from '../datasets.ts';
import type { Executor, Job, Outcome } from './job.ts';

/** The dataset comes only with the first job that needs it. */
export interface Request {
  job: Job;
  dataset?: Dataset;
}

export type Reply = { outcome: Outcome } | { warning: string } | { progress: Progress };

export interface ChildSettings {
  backend: BackendChoice;
  cache: string;
  fresh: boolean;
  /** The modules of the user's own methods. */
  modules: string[];
}

/** A cell that kills its process twice is the cause, and not a bystander. */
const TRIES = 2;

/** The NVIDIA GPUs that this process may use. */
export function visibleGpus(visible: string | undefined, devices: readonly string[]): string[] {
  if (visible !== undefined) return visible.split(',').filter((name) => name.trim() !== '');
  return devices.filter((name) => /^nvidia\d+$/.test(name)).map((_, index) => String(index));
}

/** Deals groups of cells to so many processes of this machine. With several GPUs, the processes take them in turn. */
export function inProcesses(count: number, { fresh = false }: { fresh?: boolean }): Executor {
  return async (plan, { backend, cache, own, onProgress, onWarning }) => {
    // The largest go first, so that no process is left alone with one at the end.
    const groups = [...groupBy(plan.jobs, ({ group }) => group).values()].sort((a, b) => b.length - a.length);
    const gpus = visibleGpus(process.env.CUDA_VISIBLE_DEVICES, existsSync('/dev') ? readdirSync('/dev') : []);
    const modules = [...(own?.values() ?? [])].map(({ file }) => file);
    const settings: ChildSettings = { backend, cache: cache.directory, fresh, modules };
    const busy = new Set<number>();
    let next = 0;

    async function work(slot: number): Promise<void> {
      const env = gpus.length > 1 ? { ...process.env, CUDA_VISIBLE_DEVICES: gpus[slot % gpus.length] } : process.env;
      // Several processes' progress lines would overwrite each other, so only the first busy one is heard.
      const listeners: Listeners = {
        onProgress: (progress) => busy.values().next().value === slot && onProgress(progress),
        onWarning,
      };
      let running: { child: ChildProcess; datasets: Set<string> } | undefined;
      async function compute(job: Job, tries: number): Promise<Outcome> {
        running ??= {
          child: fork(new URL('./child.js', import.meta.url), [JSON.stringify(settings)], { env }),
          datasets: new Set(),
        };
        const dataset = running.datasets.has(job.dataset) ? undefined : plan.datasets.get(job.dataset);
        running.datasets.add(job.dataset);
        const answer = await ask(running.child, { job, dataset }, listeners);
        if (typeof answer !== 'string') return answer;
        running = undefined;
        if (tries > 1) return compute(job, tries - 1);
        return {
          key: job.key,
          seconds: 0,
          failure: `Its process ended ${TRIES} times (${answer}). If memory ran out, try fewer --jobs.`,
        };
      }
      busy.add(slot);
      try {
        while (next < groups.length) for (const job of groups[next++]) await plan.settle(await compute(job, TRIES));
      } finally {
        busy.delete(slot);
        running?.child.kill();
      }
    }

    await Promise.all(Array.from({ length: Math.min(count, groups.length) }, (_, slot) => work(slot)));
  };
}

/** The outcome, or else how the process ended. */
function ask(child: ChildProcess, request: Request, { onProgress, onWarning }: Listeners): Promise<Outcome | string> {
  return new Promise((resolve) => {
    const finish = (answer: Outcome | string): void => {
      child.off('message', onMessage).off('exit', onExit);
      resolve(answer);
    };
    const onMessage = (reply: Reply): void => {
      if ('progress' in reply) onProgress(reply.progress);
      else if ('warning' in reply) onWarning(reply.warning);
      else finish(reply.outcome);
    };
    const onExit = (status: number | null, signal: string | null): void => finish(signal ?? `status ${status}`);
    child.on('message', onMessage).on('exit', onExit);
    child.send(request, (error) => error && finish(error.message));
  });
}

// What a coordinator and its workers keep in Redis. A group of cells is a BullMQ job. Each cell's outcome goes into one
// hash as soon as it is known, and stays there until the coordinator has it in its cache.

import { hashOf } from '@ood/core';
import { InputError, OodError } from '@ood/core/errors';
import { BACKEND_CHOICES } from '@ood/engine';
import { Redis } from 'ioredis';
import { z } from 'zod';
import { CHANGES } from '../changes.ts';
import { codeFingerprint } from '../fingerprints.ts';
import type { OwnMethods } from '../own-methods.ts';

/**
 * It changes with any code that a result depends on, the user's own methods included. Each version has its own queue, so no worker
 * takes a job whose code it lacks.
 */
export function version(own: OwnMethods = new Map()): string {
  return hashOf([codeFingerprint(), [...own.values()].map(({ fingerprint }) => fingerprint).sort()]).slice(0, 16);
}

export const queueName = (version: string): string => `ood-${version}`;
export const outcomesKey = (version: string): string => `ood:${version}:outcomes`;
export const datasetKey = (hash: string): string => `ood:dataset:${hash}`;
/** What nobody has used for a week is dropped. */
export const KEPT_SECONDS = 7 * 24 * 3600;

export const groupSchema = z.object({
  version: z.string(),
  backend: z.enum(BACKEND_CHOICES),
  /** Empty, or else the name of a run that takes nothing from a cache. It is part of each outcome's field. */
  fresh: z.string(),
  jobs: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      dataset: z.string(),
      group: z.string(),
      known: z.number(),
      shots: z.number().optional(),
      change: z.enum(CHANGES).optional(),
      method: z.string(),
      seed: z.number(),
      options: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])),
    }),
  ),
});
export type Group = z.infer<typeof groupSchema>;

/** Fails at once if Redis cannot be reached. Later, commands wait for it to come back. */
export async function connect(address: string, onWarning: (message: string) => void): Promise<Redis> {
  if (!/^rediss?:\/\//.test(address) || !URL.canParse(address)) {
    throw new InputError('--queue takes the address of a Redis server, such as redis://127.0.0.1:6379.');
  }
  // The address may hold a password, so messages have only its host.
  const { host } = new URL(address);
  const redis = new Redis(address, { lazyConnect: true, maxRetriesPerRequest: null, retryStrategy: () => 500 });
  let [isUp, problem] = [false, ''];
  redis.on('ready', () => {
    isUp = true;
  });
  redis.on('error', ({ message, code }: NodeJS.ErrnoException) => {
    problem ||= message || String(code);
    if (isUp) onWarning(`Lost Redis at ${host}. Waiting for it to come back.`);
    isUp = false;
  });
  await redis.connect().catch((error) => {
    redis.disconnect();
    throw new OodError(`Cannot use Redis at ${host}: ${problem || error.message}.`);
  });
  return redis;
}

type Role = 'coordinator' | 'worker';
const PRESENT_SECONDS = 60;

/** Says that we are here, and gives the versions of those in the other role that have lately said so. */
export async function meetOthers(redis: Redis, role: Role, ownVersion: string): Promise<string[]> {
  const now = Number((await redis.time())[0]);
  const others = `ood:${role === 'worker' ? 'coordinator' : 'worker'}s`;
  await redis.zadd(`ood:${role}s`, now, ownVersion);
  await redis.zremrangebyscore(others, '-inf', now - PRESENT_SECONDS);
  return redis.zrangebyscore(others, '-inf', '+inf');
}

// A table of examples has no room to say who wrote it, so the cache remembers the checksum of each one that we wrote.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { Cache, hashOf } from '@ood/core';

const notePath = (cache: Cache, file: string): string => cache.path('steps', 'written-table', hashOf(resolve(file)));

export const checksumOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

export async function noteWritten(file: string, checksum: string): Promise<void> {
  const cache = new Cache();
  // Without the note the table counts as a person's, which is the safe side.
  await cache.write(notePath(cache, file), checksum).catch(() => {});
}

export async function isAsWritten(file: string, checksum: string): Promise<boolean> {
  const cache = new Cache();
  return (await cache.read(notePath(cache, file))) === checksum;
}

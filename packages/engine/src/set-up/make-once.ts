import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Fills a folder of the cache, unless it has `proof` already. It appears whole or not at all, however many processes try. */
export async function makeOnce(home: string, proof: string, fill: (staging: string) => Promise<void>): Promise<void> {
  await mkdir(dirname(home), { recursive: true });
  const { lock } = await import('proper-lockfile');
  const release = await lock(home, { realpath: false, stale: 30_000, retries: { retries: 1800, factor: 1 } });
  const staging = `${home}.part`;
  try {
    if (existsSync(join(home, proof))) return;
    for (const leftover of [staging, home]) await rm(leftover, { recursive: true, force: true });
    await mkdir(staging);
    await fill(staging);
    await rename(staging, home);
  } finally {
    await rm(staging, { recursive: true, force: true });
    await release();
  }
}

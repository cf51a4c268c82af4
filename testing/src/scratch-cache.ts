import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cache } from '@ood/core';
import { afterAll } from 'vitest';

/** A cache with no results in it, for one test file. It shares the real one's downloads and TensorFlow. */
export function scratchCache() {
  const cache = new Cache({ directory: mkdtempSync(join(tmpdir(), 'ood-')) });
  for (const section of ['downloads', 'native']) {
    mkdirSync(new Cache().path(section), { recursive: true });
    symlinkSync(new Cache().path(section), cache.path(section), 'junction');
  }
  afterAll(() => rmSync(cache.directory, { recursive: true }));
  return cache;
}

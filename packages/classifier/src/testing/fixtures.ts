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

/** A method whose texts spell their own scores: the out-of-domain score, and then one for each label. */
export const spelled = {
  name: 'spelled',
  summary: 'For tests',
  fit: async (data) => ({ state: data }),
  open: async () => ({
    backend: 'none',
    score: async (texts) =>
      texts.map((text) => {
        const [oodScore, first = 1, second = 0] = text.split(' ').map(Number);
        return { oodScore, classScores: [first, second] };
      }),
  }),
};

export const labelled = (label, ...texts) => texts.map((text) => ({ text: String(text), label }));

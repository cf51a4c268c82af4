import { readdir } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { DATASET_NAMES, DATASETS_FOLDER, readManifest } from './manifest.ts';

test('every manifest is listed', async () => {
  const files = (await readdir(DATASETS_FOLDER)).filter((file) => file.endsWith('.json'));
  expect(files.sort()).toEqual(DATASET_NAMES.map((name) => `${name}.json`).sort());
});

test.each(DATASET_NAMES.filter((name) => name !== 'sample'))('%s is pinned and credited', async (name) => {
  const { terms, credit, splits } = await readManifest(name);
  expect(terms).toMatch(/^(CC|CDLA|Unknown)/);
  expect(credit).toMatch(/20\d\d/);
  expect(Object.keys(splits)).toEqual(['train', 'validation', 'test']);
  for (const { url, sha256 } of Object.values(splits)) {
    expect(url).toMatch(/^https:\/\/.+\/[0-9a-f]{40}\//);
    expect(sha256).toMatch(/^[0-9a-f]{64}$/);
  }
});

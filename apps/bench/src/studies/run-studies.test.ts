import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseRecords } from '@ood/data/csv';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it } from 'vitest';
import { checkStudyOptions, runStudies } from './run-studies.ts';

const log = { say() {}, update() {}, clear() {} };

it.each([
  ['review', 'wrong-labels', 'averagePrecision'],
  ['discovery', 'groups', 'accuracy'],
])('the %s grid runs on the sample', async (grid, study, figure) => {
  const out = await temporaryFolder();
  await runStudies(grid, { backend: 'auto', dataset: ['sample'], seeds: [0], out }, log);
  const [row] = parseRecords(await readFile(join(out, `${study}.csv`), 'utf8'));
  expect(Number(row[figure])).toBeGreaterThan(75);
});

it('refuses a flag that these grids do not have', () => {
  expect(() => checkStudyOptions('review', { backend: 'auto', jobs: 2 })).toThrow('has no --jobs');
});

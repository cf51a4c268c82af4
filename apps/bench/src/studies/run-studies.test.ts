import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseRecords } from '@ood/data/internal';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it } from 'vitest';
import { readCommitted } from '../results-doc/committed.ts';
import { runStudies, STUDIES, studyTable } from './run-studies.ts';

const log = { say() {}, update() {}, clear() {} };

it.each(Object.values(STUDIES).flat())('docs/review.md has the table of the committed $name', async (study) => {
  const page = await readFile(new URL('../../../../docs/review.md', import.meta.url), 'utf8');
  expect(page).toContain(studyTable(study, await readCommitted(study.name)));
});

it.each([
  ['review', 'wrong-labels', 'averagePrecision'],
  ['discovery', 'groups', 'accuracy'],
])('the %s grid runs on the sample', async (grid, study, figure) => {
  const out = await temporaryFolder();
  await runStudies(grid, { backend: 'auto', dataset: ['sample'], seeds: [0], out }, log);
  const [row] = parseRecords(await readFile(join(out, `${study}.csv`), 'utf8'));
  expect(Number(row[figure])).toBeGreaterThan(75);
});

it('refuses a flag that these grids do not have', async () => {
  await expect(runStudies('review', { backend: 'auto', jobs: 2 }, log)).rejects.toThrow('has no --jobs');
});

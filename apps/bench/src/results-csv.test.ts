// A script that reads a release's results.csv must read every later one. Never write the stored file again.
import { readFile } from 'node:fs/promises';
import { parseRecords } from '@ood/data/csv';
import { expect, it } from 'vitest';
import { formatResults, toResult } from './results-csv.ts';

it('writes the results of version 1 as they were, with new columns only at the end', async () => {
  const stored = parseRecords(await readFile(new URL('./fixtures/results-1.csv', import.meta.url), 'utf8'));
  const written = parseRecords(await formatResults(stored.map(toResult)));
  const columns = Object.keys(stored[0]);
  expect(stored).toHaveLength(2);
  expect(written).toMatchObject(stored);
  expect(Object.keys(written[0]).slice(0, columns.length)).toEqual(columns);
});

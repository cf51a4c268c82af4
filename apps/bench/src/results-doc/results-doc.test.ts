import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { means, pairedLead, pick, withDeviation } from './committed.ts';
import { README_TABLES } from './peer-tables.ts';
import { refreshTables } from './refresh-tables.ts';

it('the tables of docs/results.md are those of the committed results', async () => {
  const file = fileURLToPath(new URL('../../../../docs/results.md', import.meta.url));
  await expect(await refreshTables(await readFile(file, 'utf8'))).toMatchFileSnapshot(file);
});

it("the README's table of peers is that of the committed results", async () => {
  const file = fileURLToPath(new URL('../../../../README.md', import.meta.url));
  await expect(await refreshTables(await readFile(file, 'utf8'), README_TABLES)).toMatchFileSnapshot(file);
});

it("a figure is the mean of one variant's seeds on one split", () => {
  const row = (split, rule, accuracy) => ({
    dataset: 'd',
    known: '25',
    shots: '',
    method: 'm',
    split,
    accuracy,
    allOptions: JSON.stringify({ rule }),
  });
  const rows = [row('test', 'a', '80'), row('test', 'a', '83'), row('test', 'b', '0'), row('validation', 'a', '0')];
  const picked = pick(rows, { dataset: 'd', known: 25 }, 'm', { options: { rule: 'a' } });
  expect([withDeviation(picked, 'accuracy'), means([], 'accuracy')]).toEqual(['81.5 ± 2.1', 'not run']);
});

it('a lead pairs rows by their seed, in any order', () => {
  const rows = (...pairs) => pairs.map(([seed, accuracy]) => ({ seed, accuracy }));
  const [ours, theirs] = [rows([0, 81], [1, 72], [2, 93]), rows([2, 90], [0, 80], [1, 70])];
  // The leads are 1, 2 and 3, and Student's t for two degrees of freedom is 4.303.
  expect(pairedLead(ours, theirs, 'accuracy')).toBe('+2.0 [−0.5, +4.5]');
});

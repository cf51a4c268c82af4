import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { means, pick, withDeviation } from './committed.ts';
import { refreshTables } from './refresh-tables.ts';

it('the tables of docs/results.md are those of the committed results', async () => {
  const file = fileURLToPath(new URL('../../../../docs/results.md', import.meta.url));
  await expect(await refreshTables(await readFile(file, 'utf8'))).toMatchFileSnapshot(file);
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

import { loadDataset } from '@ood/data';
import { scratchCache } from '@ood/testing/scratch-cache';
import { expect, it } from 'vitest';
import { runCell } from '../run/run-cell.ts';
import { pick, readCommitted } from './committed.ts';

const settings = { backend: 'auto', cache: scratchCache(), onProgress() {}, onWarning() {} };

it('the code still gives a cell of the committed results', async () => {
  const cell = { known: 100, method: 'kernel', seed: 0, options: {} };
  const found = (await runCell(cell, await loadDataset('sample'), settings)).results.at(-1);
  const rows = pick(await readCommitted('modern'), { dataset: 'sample', known: 100 }, 'kernel');
  const committed = rows.find(({ seed }) => seed === '0');
  expect(JSON.parse(found.allOptions)).toEqual(JSON.parse(committed.allOptions));
  // Another processor rounds the 8-bit encoder differently, which may move two of the 156 rows.
  const leeway = { auroc: 0.3, auprOod: 0.5, accuracy: 1.3 };
  for (const [figure, points] of Object.entries(leeway))
    expect(Math.abs(found[figure] - Number(committed[figure])), figure).toBeLessThan(points);
});

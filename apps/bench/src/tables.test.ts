import { expect, it } from 'vitest';
import { readPublished } from './published.ts';
import { TimeLeft } from './run/time-left.ts';
import { buildTables } from './tables.ts';

const result = (method, seed, auroc, more) => ({
  ...{
    dataset: 'rostd',
    known: 100,
    method,
    seed,
    split: 'test',
    auroc,
    accuracy: null,
    seconds: 2,
    backend: 'native',
    options: '',
  },
  ...more,
});

it("ranks the methods, with deviations, the paper's figures and the swept options", async () => {
  const results = [
    result('msp', 0, 80),
    result('gen-uniroot', 0, 97, { options: '{"epochs":2}' }),
    result('gen-uniroot', 1, 99, { options: '{"epochs":2}' }),
    result('gen-uniroot', 0, 95, { options: '{"epochs":2}', split: 'validation' }),
    result('gen-uniroot', 0, 90, { options: '{"epochs":2,"noiseRate":0.1}' }),
  ];
  const [table] = buildTables(results, { figures: ['auroc', 'accuracy'], rankBy: 'auroc' }, await readPublished());
  expect(table.caption).toMatch(/^rostd: .* on native; in brackets, Gangal et al. 2020$/);
  expect(table.rows).toEqual([
    ['gen-uniroot', '98.0 ± 1.4 (98.2)', '', '95.0', '2', '2.0'],
    ['gen-uniroot noiseRate=0.1', '90.0 (98.2)', '', '', '1', '2.0'],
    ['msp', '80.0 (70.8)', '', '', '1', '2.0'],
  ]);
});

it('ranks by the validation rows, where every method has them', () => {
  const validation = { split: 'validation' };
  const results = [
    result('a', 0, 90),
    result('a', 0, 70, validation),
    result('b', 0, 80),
    result('b', 0, 75, validation),
  ];
  const [{ caption, rows }] = buildTables(results, { figures: ['auroc'], rankBy: 'auroc' }, []);
  expect([caption, rows.map(([name]) => name)]).toEqual([
    expect.stringContaining('best Validation AUROC first'),
    ['b', 'a'],
  ]);
});

it('guesses the time left from the same method where it can', () => {
  const work = [
    ['slow', 10],
    ['fast', 10],
    ['slow', 20],
    ['fast', 20],
    ['new', 20],
  ].map(([method, rows]) => ({ method, rows }));
  const timeLeft = new TimeLeft(work);
  expect(timeLeft.seconds).toBeUndefined();
  timeLeft.finish(work[0], 9);
  timeLeft.finish(work[1], 1);
  expect(timeLeft.seconds).toBe(18 + 2 + 10);
});

import { expect, it } from 'vitest';
import { smallSample } from '../testing/sample.ts';
import { check } from './check.ts';

const { examples, settings, trainModel } = await smallSample();
const place = (rows) => rows.map((row, index) => ({ ...row, file: 'a.csv', line: index + 2 }));

it('points at planted wrong labels first, with their place and the right intent', async () => {
  const wrong = new Map([
    [1, 'play_music'],
    [48, 'get_weather'],
    [62, 'oos'],
  ]);
  const rows = place(examples.map((row, index) => ({ ...row, label: wrong.get(index) ?? row.label })));
  const { suspects, metrics } = await check(rows, settings);
  const planted = [...wrong.keys()].map((index) => ({ ...rows[index], suggested: examples[index].label }));
  expect(suspects.slice(0, 2).sort((a, b) => a.line - b.line)).toMatchObject(planted.slice(0, 2));
  expect(suspects).toContainEqual(expect.objectContaining(planted[2]));
  expect(suspects.slice(0, 2).map(({ doubt }) => doubt)).toEqual(['strong', 'strong']);
  expect(suspects.length).toBeLessThan(8);
  expect(metrics.accuracy).toBeGreaterThan(0.85);
  expect(metrics.accuracy).toBeLessThanOrEqual(1 - 2 / 95);
});

it('says to rename a misspelt label, and finds all else as if it were spelt rightly', async () => {
  const rows = place(examples);
  const slip = rows.find(({ label }) => label === 'set_alarm');
  const found = await check(
    rows.map((row) => (row === slip ? { ...row, label: 'set_alram' } : row)),
    settings,
  );
  const [first, ...rest] = found.suspects;
  expect(first).toMatchObject({ ...slip, label: 'set_alram', suggested: 'set_alarm', doubt: 'misspelt' });
  expect(first.advice).toContain('Rename it to set_alarm');
  expect({ ...found, suspects: rest }).toEqual(await check(rows, settings));
});

it('finds overlaps, duplicates and thin intents', async () => {
  const split = examples.map((row, index) =>
    row.label === 'set_timer' && index % 2 ? { ...row, label: 'countdown' } : row,
  );
  const extra = [
    { text: 'ADD MILK to my shopping list', label: 'buy' },
    { text: 'directions to the nearest petrol station?!', label: 'buy' },
    { text: 'tax law', label: 'oos' },
    { text: 'tax law', label: 'None' },
  ];
  const { overlaps, duplicates, thin } = await check(place([...split, ...extra]), settings);
  expect(overlaps[0].labels).toEqual(['countdown', 'set_timer']);
  expect(overlaps[0].rows).toHaveLength(3);
  for (const row of overlaps[0].rows) expect(row).toEqual(place(split)[row.line - 2]);
  expect(duplicates.map(({ rows, exact }) => [exact, rows.map(({ label }) => label)])).toEqual([
    [true, ['add_to_shopping_list', 'buy']],
    [false, ['get_directions', 'buy']],
  ]);
  expect(thin).toMatchObject([{ label: 'buy', examples: 2 }]);
});

it('checks a model as it checks its examples, and claims no accuracy that it cannot measure', async () => {
  expect((await check(await trainModel())).metrics).toEqual((await check(examples, settings)).metrics);
  expect(await check([examples[0], examples[20]], settings)).toMatchObject({
    metrics: { accuracy: null },
    suspects: [],
    thin: [{}, {}],
  });
  await expect(check(examples, { sead: 1 })).rejects.toThrow('Did you mean "seed"?');
});

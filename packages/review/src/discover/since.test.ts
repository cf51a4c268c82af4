import { expect, it } from 'vitest';
import { readLog } from '../log/read-log.ts';
import { sampleFile, smallSample } from '../testing/sample.ts';
import { chanceOfGrowth } from './growth.ts';
import { discoverSince } from './since.ts';

const { trainModel } = await smallSample();
const [model, log] = [await trainModel(), await readLog(sampleFile('log.txt'))];

it("gives Fisher's exact chance, as counting the ways does", () => {
  const choose = (n, k) => (k < 0 || k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  for (let before = 0; before <= 7; before++) {
    for (let after = 0; after <= 12; after++) {
      let ways = 0;
      for (let later = after; later <= 12; later++) ways += choose(12, later) * choose(7, before + after - later);
      expect(chanceOfGrowth({ before, after }, { before: 7, after: 12 })).toBeCloseTo(
        ways / choose(19, before + after),
        10,
      );
    }
  }
});

it('finds the group that is new and the intent that grew, also in a log that was only added to', async () => {
  const earlier = log.filter((text) => !/vacuum|hoover|robot|roomba|clean|hover|vac/i.test(text));
  const later = [...log, ...Array.from({ length: 60 }, (_, minutes) => `set a timer for ${minutes + 2} minutes`)];
  const found = await discoverSince(model, later, earlier);
  expect(found.groups.filter(({ change }) => change)).toMatchObject([
    { change: 'new', name: expect.stringContaining('vacuum') },
  ]);
  expect(found.since.grew.map(({ label }) => label)).toEqual(['set_timer']);
  const rejectedIn = async (texts) => (await model.predict(texts)).filter(({ label }) => label === null).length;
  expect(found.since).toMatchObject({
    logged: { before: earlier.length, after: later.length },
    rejected: { before: await rejectedIn(earlier), after: await rejectedIn(later) },
  });
  expect(found.considered).toBe(found.since.rejected.after);
  expect((await discoverSince(model, [...earlier, ...later], earlier)).since).toEqual(found.since);
});

it('finds no change between two halves of the same traffic', async () => {
  const [odd, even] = [0, 1].map((half) => log.filter((_, row) => row % 2 === half));
  const { since, groups } = await discoverSince(model, odd, even);
  expect([since.grew, since.rejected.change, groups.filter(({ change }) => change)]).toEqual([[], null, []]);
});

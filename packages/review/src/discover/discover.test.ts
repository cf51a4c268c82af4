import { load } from '@ood/classifier';
import { expect, it } from 'vitest';
import { readLog } from '../log/read-log.ts';
import { sampleFile, smallSample } from '../testing/sample.ts';
import { discover } from './discover.ts';

const { trainModel, examples } = await smallSample();
const [model, log] = [await trainModel(), await readLog(sampleFile('log.txt'))];

it('names no group by a word that says nothing of it', async () => {
  const texts = ['feed the cat', 'walk the dog', 'groom the pony', 'vaccinate the rabbit'];
  const { groups } = await discover(model, texts, { groups: 1, all: true });
  expect(texts).toContain(groups[0].name);
});

it("finds and names the sample's three missing intents, and leaves strays alone", async () => {
  const { groups, strays, considered } = await discover(model, log);
  const largest = groups.slice(0, 3);
  for (const word of ['phone', 'volume', 'vacuum']) {
    const { texts, size } = largest.find(({ name }) => name.includes(word));
    expect(size).toBeGreaterThan(15);
    expect(texts[0]).toContain(word);
  }
  expect(strays).toEqual(
    expect.arrayContaining(['asdfgh', 'can dogs eat grapes'].filter((text) => log.includes(text))),
  );
  const rejected = (await model.predict(log)).filter(({ label }) => label === null).map(({ text }) => text);
  expect([...groups.flatMap(({ texts }) => texts), ...strays].sort()).toEqual(rejected.sort());
  expect(considered).toBe(rejected.length);
  expect(await discover(model, log.toReversed())).toMatchObject({
    groups: groups.map(({ name, size }) => ({ name, size })),
  });
});

it('places every text in as many groups as are asked for, the largest first', async () => {
  const { groups, strays } = await discover(model, log, { groups: 12, all: true });
  const sizes = groups.map(({ texts }) => texts.length);
  expect([new Set(groups.map(({ name }) => name)).size, strays]).toEqual([12, []]);
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(sizes.reduce((a, b) => a + b)).toBe(log.length);
});

it('makes a group of one text that is sent often', async () => {
  const { groups } = await discover(model, [...log, ...Array(80).fill('Human agent!')]);
  expect(groups[0]).toMatchObject({ label: 'human_agent', size: 80 });
});

it.each([1, 2, 3, 5])('copes with a log of %i', async (size) => {
  const tiny = ['😀', 'tax law', '???', 'قطار', 'x'.repeat(5000)].slice(0, size);
  expect((await discover(model, tiny, { all: true })).strays).toHaveLength(size);
  expect((await discover(model, tiny, { all: true, groups: 3 })).groups).toHaveLength(Math.min(3, size));
});

it('has nothing to group where nothing is rejected, and needs no examples', async () => {
  const stripped = await load(await model.export({ examples: false }));
  expect(await discover(stripped, [examples[0].text])).toEqual({ logged: 1, considered: 0, groups: [], strays: [] });
});

it('refuses an unknown option and a wrong count', async () => {
  await expect(discover(model, log, { group: 3 })).rejects.toThrow('Did you mean "groups"?');
  await expect(discover(model, log, { groups: 0 })).rejects.toThrow('whole number from 1');
});

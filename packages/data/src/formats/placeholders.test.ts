import { expect, test } from 'vitest';
import { read } from '../testing/files.ts';

const alexa = (samples) => JSON.stringify({ languageModel: { intents: [{ name: 'a', samples }] } });

test('gives every intent the same values, in turn', async () => {
  const utterances = ['one @drink.', '@drink_0 or @drink_1', 'a @drink', 'write to ana@drink.example'];
  const data = ['a', 'b'].map((intent) => ({ intent, utterances }));
  const entities = { drink: { options: { tea: ['tea', 'chai'], cocoa: ['cocoa'] } } };
  const texts = ['one tea.', 'chai or cocoa', 'a tea', 'write to ana@drink.example'];
  expect(await read('a.json', JSON.stringify({ entities, data }))).toEqual({
    pairs: ['a', 'b'].flatMap((label) => texts.map((text) => [text, label])),
    warnings: [],
  });
});

test('puts the name where there are no values, and says so', async () => {
  expect(await read('a.json', alexa(['a car in {PickUpCity}', 'to {Oslo|City}']))).toEqual({
    pairs: [
      ['a car in pick up city', 'a'],
      ['to Oslo', 'a'],
    ],
    warnings: [
      expect.stringContaining(
        'placeholders "{PickUpCity}", so their names stand in 1 text, as in "a car in pick up city".',
      ),
    ],
  });
});

test("takes the first of nlp.js's choices", async () => {
  const data = [{ intent: 'a', utterances: ['[I want|give me] [|a] tea [sic]'] }];
  expect((await read('a.json', JSON.stringify({ data }))).pairs).toEqual([['I want tea [sic]', 'a']]);
});

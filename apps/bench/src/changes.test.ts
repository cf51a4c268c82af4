import { hashOf, Random } from '@ood/core';
import { loadDataset } from '@ood/data';
import { expect, it } from 'vitest';
import { splitClauses } from '../../../packages/runtime/src/reader/clauses.ts';
import * as courtesies from '../../../packages/runtime/src/reader/courtesies.ts';
import { TALK_WORDS } from '../../../packages/runtime/src/reader/talk-words.ts';
import { changeText, GREETINGS, SIGN_OFFS } from './changes.ts';

const keyOf = (text) =>
  text
    .toLowerCase()
    .replaceAll("'", '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(' ');
const phrases = Object.values(courtesies).flat().map(keyOf);
// A list of the words for yes cannot do without "yes", which is also one of CLINC's rows.
const idioms = Object.values(TALK_WORDS)
  .flatMap((own) => own.split(' ').filter((phrase) => phrase.includes('_')))
  .map(keyOf);

it('the reader knows no greeting or sign-off of the grid by heart', () => {
  const messages = [...GREETINGS.map((own) => `${own}where is it.`), ...SIGN_OFFS.map((own) => `where is it.${own}`)];
  expect(messages.filter((text) => splitClauses(text).some(({ isFormula }) => isFormula))).toEqual([]);
  expect([...GREETINGS, ...SIGN_OFFS].filter((own) => [...phrases, ...idioms].includes(keyOf(own)))).toEqual([]);
});

// The benchmarks are not in the repository, and a test downloads none. After editing a list, run the next test with
// OOD_DATA_MIRROR set, and then put the new hash here.
it("the reader's lists are those that were found free of benchmark rows", () => {
  expect(hashOf([...phrases, ...idioms])).toMatchInlineSnapshot(
    `"ba2be287a4e64a591330e419b1c5445d0eade47b178b84bbd99ae3d4d24e3149"`,
  );
});

it.runIf(process.env.OOD_DATA_MIRROR).each(['banking', 'clinc150', 'stackoverflow', 'snips', 'rostd'])(
  "no test row of %s is in the reader's lists",
  async (name) => {
    const rows = new Set((await loadDataset(name)).test.map(({ text }) => keyOf(text)));
    expect([...phrases, ...idioms].filter((key) => rows.has(key))).toEqual([]);
  },
);

it('a typo changes one long word by at most a letter in length, and nothing else', () => {
  const random = new Random(0);
  const words = ['is', 'my', 'aaaa', 'баланс', 'ok', 'today?'];
  for (let round = 0; round < 300; round++) {
    const typed = changeText(words.join(' '), 'typo', random).split(' ');
    const changed = words.flatMap((word, at) => (typed[at] === word ? [] : [[word, typed[at]]]));
    expect(changed).toHaveLength(1);
    expect(changed[0][0].length).toBeGreaterThan(3);
    expect(Math.abs(changed[0][0].length - changed[0][1].length)).toBeLessThan(2);
  }
});

it.each(['greeting', 'email'])('a %s stands on both sides of the text', (change) => {
  expect(changeText('where is it', change, new Random(0))).toMatch(/^.+where is it\..+$/s);
});

import { Random } from '@ood/core';
import { expect, test, vi } from 'vitest';
import { fromRows } from '../math/matrix.ts';
import { openReader } from './reader.ts';
import { toWordFilter } from './word-filter.ts';

const WORDS = ['where', 'is', 'my', 'parcel', 'delivery', 'città', 'tomorrow'];

/** A reader of one intent, whose score is the share of a text's words that it knows. */
function setUp() {
  const embed = vi.fn(async (texts) => ({
    vectors: fromRows(texts.map((text) => [/dear|yours/i.test(text) ? 1 : -1])),
  }));
  const score = vi.fn(async (texts) =>
    texts.map((text) => {
      const words = text.toLowerCase().match(/\p{L}+/gu) ?? [''];
      const share = words.filter((word) => WORDS.includes(word)).length / words.length;
      return { oodScore: -share, classScores: [share] };
    }),
  );
  const reader = openReader(
    {
      normalForm: true,
      words: WORDS.join(' '),
      unreadable: { characters: 'à👍' },
      spelling: { capitalised: '', dictionary: { filter: toWordFilter(['parcels', 'livery']), common: ['window'] } },
      request: {
        weights: Float32Array.of(3),
        bias: 0,
        courtesies: [],
        politeWords: 'dear yours',
        cueWords: 'dear yours',
      },
      refusal: { refusing: [], undoing: [], faults: [] },
      ...{ wording: null, smallTalk: null, values: null, opposites: null, questions: null },
    },
    { embed, countTokens: (word) => (/\p{sc=Thai}/u.test(word) ? 0 : 2) },
  );
  return { embed, score, read: (texts) => reader.read(texts, score) };
}

test('clean texts are scored once, together, and not embedded besides', async () => {
  const { embed, score, read } = setUp();
  const texts = ['where is my parcel?', 'my parcel, where is my delivery', 'parcels for Marcel'];
  expect((await read(texts)).map(({ readAs }) => readAs)).toEqual([undefined, undefined, undefined]);
  expect([score.mock.calls, embed.mock.calls]).toEqual([[[texts]], []]);
});

test.each([
  ['Wehre is my parcle?', 'Where is my parcel?'],
  ['my paaaarcel', 'my parcel'],
  ['my citta', 'my città'],
  ['tommorow', 'tomorrow'],
  ['where is myparcel', 'where is my parcel'],
  ['my deli very', 'my delivery'],
  ['my widnow', 'my window'],
  ['my parcel ขอบคุณ 🍕', 'my parcel'],
  [
    'Subject: Re: parcel\nFrom: Jo\nDear Al,\nwhere is my parcel?\nYours,\nJo Li\nAcme\n-- \nsmall print',
    'parcel where is my parcel?',
  ],
  ['On 1 May, Al wrote:\n> anything else?\nwhere is my parcel', 'where is my parcel'],
])('%j is read as %j', async (text, readAs) => {
  expect(await setUp().read([text])).toMatchObject([{ readAs }]);
});

test('whatever a text holds, the work is bounded and its batch does not matter', async () => {
  const random = new Random(0);
  const pieces = [
    ...WORDS,
    'pracel',
    'parcxl',
    'Dear',
    'hi',
    'thanks',
    "don't want",
    '👍',
    'ก',
    'ﷺ',
    '\u200b',
    ',',
    '.',
    '\n',
    '>',
    '-',
    "'",
  ];
  const texts = Array.from({ length: 300 }, () =>
    Array.from({ length: 1 + random.below(random.below(4) ? 8 : 500) }, () => pieces[random.below(pieces.length)])
      .join(' ')
      .slice(0, 2000)
      .toWellFormed()
      .trim(),
  ).filter(Boolean);
  texts.push(`where is it\nThanks,\n${'A'.repeat(1900)}#`);
  const together = await setUp().read(texts);
  for (const [row, text] of texts.entries()) {
    const { embed, score, read } = setUp();
    expect(await read([text])).toEqual([together[row]]);
    const scored = score.mock.calls.flat(2);
    expect(scored.length).toBeLessThanOrEqual(18);
    expect(scored.join('').length).toBeLessThanOrEqual(2000 + 3 * 600);
    expect(embed.mock.calls.flat(2).join('').length).toBeLessThanOrEqual(600);
    expect(scored.filter((candidate) => candidate.trim() === '')).toEqual([]);
  }
});

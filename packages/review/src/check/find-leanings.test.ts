import { expect, test } from 'vitest';
import { findLeanings } from './find-leanings.ts';

const rowsOf = (intents) =>
  Object.entries(intents).flatMap(([label, texts]) => texts.map((text) => ({ text, label, file: null, line: null })));

test('a name or a number that only one intent has, and often, is named', () => {
  const rows = rowsOf({
    request: ['ask Daniel for 20', 'Daniel owes me', 'remind Daniel to pay', 'charge my flatmate'],
    send: ['send 20 to Mark', 'pay 20 to Lucy', 'give Mark 20', 'wire my rent'],
    open_spotify: ['open Spotify', 'start Spotify', 'launch Spotify', 'music app'],
    track: ['track 4471', 'where is 4471', 'has 4471 shipped', 'my parcel', 'is it on its way'],
  });
  expect(findLeanings(rows)).toMatchObject([
    { label: 'request', word: 'Daniel', having: 3, examples: 4 },
    { label: 'track', word: '4471', having: 3, examples: 5 },
  ]);
});

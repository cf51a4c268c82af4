import { expect, it } from 'vitest';
import { Vocabulary } from './vocabulary.ts';

const sentences = [
  { words: ['play', 'jazz'], count: 2 },
  { words: ['play', 'constructor', 'now'], count: 1 },
];

it('gives common words their own ids, by count, and one id to rare and unseen words', () => {
  const vocabulary = Vocabulary.count(sentences, 2);
  expect(['play', 'jazz', 'now', 'constructor', 'never'].map((word) => vocabulary.idOf(word))).toEqual([2, 3, 1, 1, 1]);
  expect([vocabulary.size, vocabulary.rareWords]).toEqual([4, 2]);
});

it('does not depend on the order of the sentences, and is restored from its counts', () => {
  const vocabulary = Vocabulary.count(sentences.toReversed(), 1);
  expect(vocabulary.commonWords).toEqual(['play', 'jazz', 'constructor', 'now']);
  expect(new Vocabulary([...vocabulary.counts], 1).commonWords).toEqual(vocabulary.commonWords);
});

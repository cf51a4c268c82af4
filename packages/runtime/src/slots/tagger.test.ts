import { Random } from '@ood/core/random';
import { expect, test } from 'vitest';
import { invert } from '../head/inverted-index.ts';
import { zeros } from '../math/matrix.ts';
import { withWholeWords } from './find-slots.ts';
import { timesChanging } from './fit-tagger.ts';
import { LENGTHS } from './slot-data.ts';
import { splitWords } from './split-words.ts';
import { openTagger, rowOfSlot, scoreSpans } from './tagger.ts';

test('an opened tagger gives the best of all ways to tag a text, by the scores of training', () => {
  const [random, words, size] = [new Random(0), 5, 20];
  const filled = (matrix) => ({ ...matrix, data: matrix.data.map(() => random.normal()) });
  for (let round = 0; round < 20; round++) {
    const tagger = { dense: filled(zeros(rowOfSlot(3), size)), sparse: invert([]), lengths: filled(zeros(4, LENGTHS)) };
    const sentence = { vectors: filled(zeros(words, size)), features: Array(words).fill([]), slots: [0, 2] };
    const spans = scoreSpans(tagger, timesChanging(tagger.dense), sentence, 3, 0);
    const ways = (from) => [
      [],
      ...spans.filter(({ start }) => start >= from).flatMap((span) => ways(span.end).map((rest) => [span, ...rest])),
    ];
    const total = (way) => way.reduce((sum, { score }) => sum + score, 0);
    const best = ways(0).reduce((a, b) => (total(b) > total(a) ? b : a));
    const found = openTagger(tagger, Array(3).fill({ repeatCost: 0 }), 3)(sentence);
    expect(found).toMatchObject(best.map(({ slot, start, end }) => ({ slot, start, end })));
  }
});

test.each([
  ['to Jean-Luc Picard', [[3, 5]], [[1, 5]]],
  ['Aix-en-Provence', [[0, 1]], [[0, 5]]],
  ['Paris - today', [[0, 1]], [[0, 1]]],
  [
    'London-Paris',
    [
      [0, 1],
      [2, 3],
    ],
    [
      [0, 1],
      [2, 3],
    ],
  ],
])('a span of "%s" ends inside a word only where another starts', (text, given, whole) => {
  const spansOf = (pairs) => pairs.map(([start, end]) => ({ slot: 0, start, end }));
  expect(withWholeWords(spansOf(given), splitWords(text))).toEqual(spansOf(whole));
});

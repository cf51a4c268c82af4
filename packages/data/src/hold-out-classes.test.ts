import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Dataset, NO_CLASS } from './example.ts';
import { holdOutClasses } from './hold-out-classes.ts';

function datasetOf(labels: string[], name = 'toy'): Dataset {
  const train = labels.map((label) => ({ text: `about ${label}`, label }));
  return { name, train, validation: train, test: [...train, { text: 'other', label: NO_CLASS }] };
}

const numbered = (count: number): Dataset =>
  datasetOf(Array.from({ length: count }, (_, i) => `${i}`.padStart(3, '0')));
const knownOf = (dataset: Dataset, known: number, seed: number): string[] =>
  holdOutClasses(dataset, { known, seed }).train.map(({ label }) => label);

// From np.random.seed(seed); sorted(np.random.choice(np.arange(count), round(count * known / 100), replace=False)).
test.each([
  [77, 25, 0, [3, 7, 22, 26, 27, 33, 34, 41, 42, 43, 45, 48, 50, 54, 59, 60, 68, 69, 74]],
  [20, 25, 0, [1, 8, 10, 18, 19]],
  [20, 50, 7, [0, 1, 2, 5, 6, 11, 13, 17, 18, 19]],
  [7, 50, 0, [1, 2, 3, 6]],
])('draws from %i classes at %i percent with seed %i as NumPy does', (count, known, seed, expected) => {
  expect(knownOf(numbered(count), known, seed).map(Number)).toEqual(expected);
});

test('rounds halves to even', () => {
  const counts = (count: number): number[] =>
    [25, 50, 75, 100].map((known) => knownOf(numbered(count), known, 0).length);
  expect(counts(77)).toEqual([19, 38, 58, 77]);
  expect(counts(150)).toEqual([38, 75, 112, 150]);
});

test('orders labels by code point', () => {
  // Of two classes, seed 0 keeps the second.
  expect(knownOf(datasetOf(['a', 'Z']), 50, 0)).toEqual(['a']);
  expect(knownOf(datasetOf(['😀', '\uff21']), 50, 0)).toEqual(['😀']);
});

test('uses the five published splits of SNIPS, and draws the others', () => {
  const labels = [
    'AddToPlaylist',
    'BookRestaurant',
    'GetWeather',
    'PlayMusic',
    'RateBook',
    'SearchCreativeWork',
    'SearchScreeningEvent',
  ];
  const kept = (known: number, seed: number): string =>
    knownOf(datasetOf(labels, 'snips'), known, seed)
      .map((label) => labels.indexOf(label))
      .join('');
  expect([0, 1, 2, 3, 4].map((seed) => kept(75, seed))).toEqual(['01235', '01234', '02456', '01246', '03456']);
  expect([0, 1, 2, 3, 4].map((seed) => kept(25, seed))).toEqual(['46', '06', '03', '05', '45']);
  expect([kept(50, 0), kept(75, 5)]).toEqual(['1236', '01246']);
});

test('relabels exactly the dropped classes, in nested splits, and leaves its input alone', () => {
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 40 }), fc.nat(), (count, seed) => {
      const dataset = numbered(count);
      const known = knownOf(dataset, 50, seed);
      const held = holdOutClasses(dataset, { known: 50, seed });
      for (const split of ['validation', 'test'] as const) {
        expect(held[split]).toEqual(
          dataset[split].map(({ text, label }) => ({ text, label: known.includes(label) ? label : NO_CLASS })),
        );
      }
      expect(known).toEqual(expect.arrayContaining(knownOf(dataset, 25, seed)));
      expect(holdOutClasses(dataset, { known: 100, seed })).toEqual(numbered(count));
    }),
    { seed: 5, numRuns: 30 },
  );
});

test('refuses a share that leaves no class or is no percentage', () => {
  expect(() => knownOf(numbered(2), 25, 0)).toThrow('Keeping 25% of the 2 classes of toy leaves none.');
  for (const known of [0, 101, Number.NaN]) expect(() => knownOf(numbered(8), known, 0)).toThrow('is a percentage');
});

import { expect, it } from 'vitest';
import { pairedInterval } from './paired-interval.ts';

// The bounds are those of scipy.stats.ttest_rel(a, b).confidence_interval().
it.each([
  [2, -2.926551184, 3.426551184],
  [3, -2.8260260891, 5.1593594224],
  [4, -0.8159434424, 3.5659434424],
  [5, -0.0822160825, 2.8822160825],
  [10, 0.3644526062, 2.5355473938],
  [41, 1.0665717302, 2.0065990015],
])('agrees with SciPy on %i pairs', (length, low, high) => {
  const [a, b] = [Array.from({ length }, (_, i) => (i * i) % 7), Array.from({ length }, (_, i) => (i % 3) / 2)];
  expect(pairedInterval(a, b)).toMatchObject({ low: expect.closeTo(low, 8), high: expect.closeTo(high, 8) });
});

it('needs two pairs', () => {
  expect(() => pairedInterval([1], [2])).toThrow('from 2 up');
  expect(() => pairedInterval([1, 2], [2, 3, 4])).toThrow('of one length');
});

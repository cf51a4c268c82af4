import fc from 'fast-check';
import { expect, test } from 'vitest';
import { detectionMetrics } from './detection-metrics.ts';
import reference from './fixtures/reference.json' with { type: 'json' };
import { anyScored, SEEDED } from './testing/any-scored.ts';
import { closeTo } from './testing/close-to.ts';

const atLeast = (scores: number[], threshold: number): number => scores.filter((score) => score >= threshold).length;

function bruteAupr(positive: number[], negative: number[]): number {
  let area = 0;
  let last = { precision: 1, recall: 0 };
  for (const threshold of [...new Set([...positive, ...negative])].sort((a, b) => (a < b ? 1 : -1))) {
    const hits = atLeast(positive, threshold);
    const point = { precision: hits / (hits + atLeast(negative, threshold)), recall: hits / positive.length };
    area += ((point.recall - last.recall) * (point.precision + last.precision)) / 2;
    last = point;
  }
  return area;
}

test.each(reference.detection)('equals scikit-learn: $name', (known) => {
  expect(detectionMetrics(known)).toEqual(closeTo(known.metrics));
});

test('equals brute force, with ties and infinities', () => {
  const property = fc.property(anyScored, ({ scores, isOod }) => {
    const ood = scores.filter((_, row) => isOod[row]);
    const inDomain = scores.filter((_, row) => !isOod[row]);
    const wins = ood.flatMap((a) => inDomain.map((b): number => (a === b ? 0.5 : Number(a > b))));
    const catching = scores.filter((threshold) => 20 * atLeast(ood, threshold) >= 19 * ood.length);
    const negate = (score: number): number => -score;
    expect(detectionMetrics({ scores, isOod })).toEqual(
      closeTo({
        auroc: wins.reduce((sum, win) => sum + win) / wins.length,
        fpr95: atLeast(inDomain, Math.max(...catching)) / inDomain.length,
        auprOod: bruteAupr(ood, inDomain),
        auprId: bruteAupr(inDomain.map(negate), ood.map(negate)),
        f1Best: Math.max(...scores.map((at) => (2 * atLeast(ood, at)) / (atLeast(scores, at) + ood.length))),
      }),
    );
  });
  fc.assert(property, SEEDED);
});

test('takes 200,000 rows in a typed array', () => {
  const half = 100_000;
  const scores = Float32Array.from({ length: 2 * half }, (_, row) => row);
  const { auroc } = detectionMetrics({ scores, isOod: Array.from(scores, (score) => score % 2 === 1) });
  expect(auroc).toBeCloseTo((half + 1) / (2 * half), 9);
});

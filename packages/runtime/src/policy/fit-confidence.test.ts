import { expect, it } from 'vitest';
import oracle from '../fixtures/confidence.json' with { type: 'json' };
import { confidenceOf } from './confidence.ts';
import { fitConfidence } from './fit-confidence.ts';

it("fits scikit-learn's curve", () => {
  const curve = fitConfidence(
    oracle.evidence.map(([score, lead], row) => ({
      oodScore: -score,
      classScores: [lead, 0],
      truth: oracle.right[row] ? 0 : null,
      weight: oracle.weights[row],
    })),
  );
  const chances = oracle.evidence.map((evidence) => confidenceOf(curve, [1, ...evidence]));
  expect(chances).toEqual(oracle.chances.map((chance) => expect.closeTo(chance, 5)));
});

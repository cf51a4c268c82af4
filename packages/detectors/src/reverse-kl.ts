// score = −KL(R ‖ P) = Σ R(y) log(P(y) / R(y)), where P = softmax(logits), and R is uniform or the training prior
// Gangal et al. 2020. Their paper prints KL(P ‖ R); their code, which gave its figures, has this direction.
import { logSoftmax, mapRows } from '@ood/runtime/math';
import { type Detector, defineDetector } from './detector.ts';

export function reverseKl({ from }: { from: 'uniform' | 'prior' }): Detector<number[]> {
  return defineDetector({
    reads: 'logits',
    fit: async ({ labels, classSizes }) =>
      classSizes.map((size) => (from === 'prior' ? size / labels.length : 1 / classSizes.length)),
    score: async (reference, logits) => ({
      scores: mapRows(logits, (row) =>
        logSoftmax(row).reduce((sum, logP, label) => sum + reference[label] * (logP - Math.log(reference[label])), 0),
      ),
    }),
  });
}

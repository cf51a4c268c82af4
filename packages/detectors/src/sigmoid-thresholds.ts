// score = t − sigmoid(the greatest logit), where that class's t = max(0.5, 1 − deviations × σ), so a row is open from 0 up
// Shu, Xu and Liu 2017, "DOC: Deep Open Classification of Text Documents". σ is the deviation of the class's own training
// probabilities when each is mirrored about 1, which is their root mean square distance from 1.
import { argMax, mapRows, rowsOf } from '@ood/runtime/math';
import { type Detector, defineDetector } from './detector.ts';

/** 1 − sigmoid, which does not round confident rows into ties. */
const doubt = (logit: number): number => 1 / (1 + Math.exp(logit));

export function sigmoidThresholds({
  deviations = 3,
}: {
  deviations?: number;
} = {}): Detector<{ leeways: Float64Array }> {
  return defineDetector({
    reads: 'logits',
    fitsOnRows: true,
    async fit({ features, labels, classSizes }) {
      const squares = new Float64Array(classSizes.length);
      for (const [row, logits] of rowsOf(features).entries()) squares[labels[row]] += doubt(logits[labels[row]]) ** 2;
      return { leeways: squares.map((sum, label) => Math.min(0.5, deviations * Math.sqrt(sum / classSizes[label]))) };
    },
    score: async ({ leeways }, logits) => ({
      scores: mapRows(logits, (row) => doubt(row[argMax(row)]) - leeways[argMax(row)]),
    }),
  });
}

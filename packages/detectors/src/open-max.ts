// score = max(P(open), threshold) − the greatest P of a class, so a row is open from 0 up
// Bendale and Boult 2016, "Towards Open Set Deep Networks". Each of the top logits gives a share of itself to an open class: the
// more, the higher its rank, and the further the row lies in the tail of that class's distances from its mean logits.
import { argMax, classMeans, fromRows, type Matrix, rowOf, rowsOf, softmax, topIndices } from '@ood/runtime/math';
import { type Detector, defineDetector } from './detector.ts';
import { DISTANCES } from './distances.ts';
import { fitWeibullTail, type WeibullTail, weibullShareBelow } from './weibull-tail.ts';

export interface OpenMaxOptions {
  /** How many of a class's furthest rows its tail is fitted to. */
  tailSize?: number;
  /** How many of the top logits are revised. */
  ranks?: number;
  threshold?: number;
}

export interface FittedOpenMax {
  means: Matrix;
  tails: WeibullTail[];
}

/** The authors' "eucos", and the defaults below are theirs and TEXTOIR's too. */
const distance = (a: Float32Array, b: Float32Array): number => DISTANCES.euclidean(a, b) / 200 + DISTANCES.cosine(a, b);

export function openMax({ tailSize = 20, ranks = 10, threshold = 0.5 }: OpenMaxOptions = {}): Detector<FittedOpenMax> {
  function revise({ means, tails }: FittedOpenMax, logits: Float32Array): ArrayLike<number> {
    const revised = Float64Array.of(...logits, 0);
    const top = topIndices(logits, Math.min(ranks, logits.length));
    for (const [rank, label] of top.entries()) {
      const strangeness = weibullShareBelow(tails[label], distance(logits, rowOf(means, label)));
      const given = logits[label] * strangeness * (1 - rank / top.length);
      revised[label] -= given;
      revised[logits.length] += given;
    }
    return softmax(revised);
  }

  return defineDetector({
    reads: 'logits',
    fitsOnRows: true,
    async fit({ features, labels, classSizes }) {
      const rows = rowsOf(features);
      const members = classSizes.map((_, label) => {
        const all = rows.filter((_, row) => labels[row] === label);
        const right = all.filter((logits) => argMax(logits) === label);
        // The paper takes the rows that are classified rightly, of which a poorly trained network may have none.
        return right.length > 0 ? right : all;
      });
      const memberLabels = members.flatMap((own, label) => own.map(() => label));
      const means = classMeans(fromRows(members.flat()), memberLabels, classSizes.length);
      const tails = members.map((own, label) =>
        fitWeibullTail(
          own.map((row) => distance(row, rowOf(means, label))),
          tailSize,
        ),
      );
      return { means, tails };
    },
    async score(fitted, logits) {
      const shares = rowsOf(logits).map((row) => Array.from(revise(fitted, row)));
      const known = shares.map((row) => row.slice(0, -1));
      return {
        scores: Float64Array.from(
          shares,
          (row, at) => Math.max(row[logits.columns], threshold) - Math.max(...known[at]),
        ),
        classScores: fromRows(known),
      };
    },
  });
}

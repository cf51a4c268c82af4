import { type Scored, splitScores } from './scored.ts';

/** How many rows of each class score at least `threshold`. */
export interface Cut {
  threshold: number;
  truePositives: number;
  falsePositives: number;
}

export interface Sweep {
  positives: number;
  negatives: number;
  /** The first cut rejects nothing. One follows for each distinct score, from the highest down. */
  cuts: Cut[];
}

/** Lowers a threshold through the scores, in O(n log n). Tied rows cross it together, so their order never counts. */
export function sweep(scored: Scored): Sweep {
  const { ood, inDomain } = splitScores(scored);
  ood.sort().reverse();
  inDomain.sort().reverse();
  let truePositives = 0;
  let falsePositives = 0;
  const cuts: Cut[] = [{ threshold: Infinity, truePositives, falsePositives }];
  while (truePositives < ood.length || falsePositives < inDomain.length) {
    const threshold = Math.max(ood[truePositives] ?? -Infinity, inDomain[falsePositives] ?? -Infinity);
    while (ood[truePositives] === threshold) truePositives++;
    while (inDomain[falsePositives] === threshold) falsePositives++;
    cuts.push({ threshold, truePositives, falsePositives });
  }
  return { positives: ood.length, negatives: inDomain.length, cuts };
}

/** The same sweep from the other end: in-domain rows are the positive class, and scores are negated. */
export function mirror({ positives, negatives, cuts }: Sweep): Sweep {
  return {
    positives: negatives,
    negatives: positives,
    cuts: cuts
      .map((cut, index) => ({
        threshold: -(cuts[index + 1]?.threshold ?? -Infinity),
        truePositives: negatives - cut.falsePositives,
        falsePositives: positives - cut.truePositives,
      }))
      .reverse(),
  };
}

import type { EvaluatedRow, Example, Model } from '@ood/classifier';

/** Open-world accuracy in percent, as a function of the cut, and the most that any cut gives. */
export interface AccuracyByCut {
  at(cut: number): number;
  best: number;
}

/** The rows with all that a model decides but for its cut. */
export async function judgeWithoutCut(model: Model, rows: readonly Example[]): Promise<EvaluatedRow[]> {
  return (await model.evaluate(rows, { falseReject: 0 })).rows;
}

/** With `share`, the rows are weighed as if that share of them were out of scope. */
export function accuracyByCut(rows: readonly EvaluatedRow[], share?: number): AccuracyByCut {
  const strangers = rows.filter(({ truth }) => truth === null).length;
  const outOfScope = share ?? strangers / rows.length;
  let accuracy = 100 * outOfScope;
  const steps = rows
    .filter(({ reason }) => reason === 'accepted')
    .toSorted((a, b) => (a.oodScore as number) - (b.oodScore as number))
    .map(({ oodScore, truth, label }) => {
      if (truth === null) accuracy -= (100 * outOfScope) / strangers;
      else if (truth === label) accuracy += (100 * (1 - outOfScope)) / (rows.length - strangers);
      return { oodScore: oodScore as number, accuracy };
    });
  const at = (cut: number): number => steps.findLast(({ oodScore }) => oodScore <= cut)?.accuracy ?? 100 * outOfScope;
  // Rows of one score cannot be parted.
  const cuts = steps.filter(({ oodScore }, index) => oodScore !== steps[index + 1]?.oodScore);
  return { at, best: Math.max(100 * outOfScope, ...cuts.map((step) => step.accuracy)) };
}

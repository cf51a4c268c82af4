import type { EvaluationRow } from './evaluation.ts';

export interface TradeOff {
  rate: number;
  /** The share of in-scope rows rejected; undefined where there are none. */
  turnedAway: number | undefined;
  /** The share of out-of-scope rows rejected; undefined where there are none. */
  caught: number | undefined;
  accuracy: number;
}

/** Replays the predictions at another false-reject rate. Empty and ambiguous texts stay rejected at any rate. */
export function tradeOffAt(rows: readonly EvaluationRow[], rate: number): TradeOff {
  let outOfScope = 0;
  let caught = 0;
  let turnedAway = 0;
  let labelledRightly = 0;
  for (const { truth, bestGuess, reason, familiarity } of rows) {
    const rejected = familiarity === null || familiarity <= rate || reason === 'ambiguous';
    if (truth === null) {
      outOfScope++;
      if (rejected) caught++;
    } else if (rejected) turnedAway++;
    else if (bestGuess === truth) labelledRightly++;
  }
  const inScope = rows.length - outOfScope;
  return {
    rate,
    turnedAway: inScope > 0 ? turnedAway / inScope : undefined,
    caught: outOfScope > 0 ? caught / outOfScope : undefined,
    accuracy: (labelledRightly + caught) / rows.length,
  };
}

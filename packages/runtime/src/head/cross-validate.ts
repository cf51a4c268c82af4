import { copyOf, type Matrix, rowOf } from '../math/matrix.ts';
import type { Algebra } from '../math/multiply.ts';
import { type LabelledInputs, pickInputs } from './features.ts';
import { fitHead, type HeadOptions } from './fit-head.ts';
import type { Head, Regression } from './score-head.ts';

/**
 * A fold's head is fitted anew, since the n-gram weights, the stretch and the densities would flatter a row that they had
 * seen. Among this many rows one row hardly moves them, and folds of few rows in all share the final fit's factorisation.
 */
const SHARED_FIT = { fromRows: 3000, mostHeld: 2000 };

/** Fits the head, and has each fold's rows judged by a head that lacks them. No fold may hold all of a class. */
export async function crossValidate<Verdict>(
  inputs: LabelledInputs,
  folds: readonly number[][],
  judge: (head: Head, held: number[]) => Promise<Verdict[]>,
  options: HeadOptions,
  algebra: Algebra,
): Promise<{ head: Head<Matrix>; verdicts: Verdict[] }> {
  const verdicts: Verdict[][] = [];
  if (inputs.vectors.rows >= SHARED_FIT.fromRows && folds.flat().length <= SHARED_FIT.mostHeld) {
    const { head, ofFolds } = await fitHead(inputs, options, algebra, folds);
    for (const [fold, held] of folds.entries()) verdicts.push(await judge(without(head, held, ofFolds[fold]), held));
    return { head, verdicts: verdicts.flat() };
  }
  // The folds come first, so that their heads are gone before the last is made.
  for (const held of folds) {
    const isHeld = new Set(held);
    const rest = [...inputs.ngrams.keys()].filter((row) => !isHeld.has(row));
    const labels = inputs.labels.filter((_, row) => !isHeld.has(row));
    const { head } = await fitHead({ ...pickInputs(inputs, rest), labels }, options, algebra);
    verdicts.push(await judge(head, held));
  }
  return { head: (await fitHead(inputs, options, algebra)).head, verdicts: verdicts.flat() };
}

/** The held rows stay in place, with no likeness to any text. */
function without(head: Head<Matrix>, held: readonly number[], regressions: Regression[]): Head {
  const [dense, isHeld] = [copyOf(head.dense), new Uint8Array(head.dense.rows)];
  for (const row of held) {
    rowOf(dense, row).fill(0);
    isHeld[row] = 1;
  }
  const values = head.sparse.values.slice();
  for (let at = 0; at < values.length; at++) if (isHeld[head.sparse.rows[at]]) values[at] = 0;
  return { ...head, dense, sparse: { ...head.sparse, values }, regressions };
}

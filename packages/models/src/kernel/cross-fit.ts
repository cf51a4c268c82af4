import { Random } from '@ood/core';
import { type Algebra, fromRows, pickRows, rowOf } from '@ood/engine';
import { type KernelInputs, type KernelScores, scoreKernel } from '@ood/runtime/internal';
import { fitKernel, type KernelOptions } from './fit-kernel.ts';
import { PLAIN_RECIPE } from './recipe.ts';
import { sparedTwins } from './spared-twins.ts';

const FOLDS = 10;
/** So many scores put a 10% threshold within about 2 points, and no more folds are fitted. */
const ENOUGH_ROWS = 800;
const MOST_ROWS = 4000;
/** Scoring every row takes a fit for every fold, so past this many rows there are fewer. */
const FEWER_FOLDS = { from: 3000, folds: 4 };

/**
 * What training rows score under a model that was fitted without them. Ridge regression has a closed form for that, but
 * the n-gram weights, the stretch and the densities have seen a row too, and would flatter it. With `everyRow` all
 * that can be spared are scored, out-of-scope ones included.
 */
export async function crossFitKernel(
  inputs: KernelInputs & { texts: readonly string[] },
  labels: Int32Array,
  options: KernelOptions & { everyRow?: boolean },
  algebra: Algebra,
): Promise<{ rows: number[]; scores: KernelScores['scores'] }> {
  const pick = (rows: number[]): KernelInputs => ({
    vectors: pickRows(inputs.vectors, rows),
    ngrams: rows.map((row) => inputs.ngrams[row]),
  });
  // Dealing each class's rows out in turn leaves every class in every fold's training rows.
  const dealt = new Random(options.seed)
    .shuffle(sparedTwins(inputs, labels, (options.recipe ?? PLAIN_RECIPE).twinCosine))
    .sort(([a], [b]) => labels[a] - labels[b]);
  const { everyRow = false } = options;
  if (everyRow) for (let row = labels.length; row < inputs.vectors.rows; row++) dealt.push([row]);
  const folds = everyRow && labels.length > FEWER_FOLDS.from ? FEWER_FOLDS.folds : FOLDS;

  const rows: number[] = [];
  const scores: Float32Array[] = [];
  for (let fold = 0; fold < Math.min(folds, dealt.length) && (everyRow || rows.length < ENOUGH_ROWS); fold++) {
    const held = new Set(dealt.filter((_, place) => place % folds === fold).flat());
    const rest = [...inputs.ngrams.keys()].filter((row) => !held.has(row));
    const model = await fitKernel(
      pick(rest),
      labels.filter((_, row) => !held.has(row)),
      options,
      algebra,
    );
    const stride = everyRow ? 1 : Math.ceil(held.size / MOST_ROWS);
    const scored = [...held].filter((_, place) => place % stride === 0);
    const result = await scoreKernel(model, pick(scored), algebra);
    for (const [place, row] of scored.entries()) {
      rows.push(row);
      scores.push(rowOf(result.scores, place));
    }
  }
  return { rows, scores: fromRows(scores) };
}

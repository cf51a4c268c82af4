import { Random } from '@ood/core';
import { type Algebra, fromRows, pickRows, rowsOf } from '@ood/engine';
import type { KernelInputs } from './features.ts';
import { fitKernel, type KernelOptions } from './fit-kernel.ts';
import { type KernelScores, scoreKernel } from './kernel-model.ts';

const FOLDS = 10;
/** So many scores put a 10% threshold within about 2 points, and no more folds are fitted. */
const ENOUGH_ROWS = 800;
const MOST_ROWS = 4000;

/**
 * What training rows score under a model that was fitted without them. Ridge regression has a closed form for that, but
 * the n-gram weights, the stretch and the densities have seen a row too, and would flatter it.
 */
export async function crossFitKernel(
  inputs: KernelInputs & { texts: readonly string[] },
  labels: Int32Array,
  options: KernelOptions,
  algebra: Algebra,
): Promise<{ rows: number[]; scores: KernelScores['scores'] }> {
  const pick = (rows: number[]): KernelInputs => ({
    vectors: pickRows(inputs.vectors, rows),
    ngrams: rows.map((row) => inputs.ngrams[row]),
  });
  // Dealing each class's rows out in turn leaves every class in every fold's training rows.
  const dealt = new Random(options.seed)
    .shuffle(sparedTwins(inputs.texts, labels))
    .sort(([a], [b]) => labels[a] - labels[b]);

  const rows: number[] = [];
  const scores: Float32Array[] = [];
  for (let fold = 0; fold < Math.min(FOLDS, dealt.length) && rows.length < ENOUGH_ROWS; fold++) {
    const held = new Set(dealt.filter((_, place) => place % FOLDS === fold).flat());
    const rest = [...inputs.ngrams.keys()].filter((row) => !held.has(row));
    const model = await fitKernel(
      pick(rest),
      labels.filter((_, row) => !held.has(row)),
      options,
      algebra,
    );
    const stride = Math.ceil(held.size / MOST_ROWS);
    const scored = [...held].filter((_, place) => place % stride === 0);
    const result = await scoreKernel(model, pick(scored), algebra);
    rows.push(...scored);
    scores.push(...rowsOf(result.scores));
  }
  return { rows, scores: fromRows(scores) };
}

/**
 * The rows that their class can spare, in sets that differ only in case, spacing and punctuation. Such twins are left out
 * together, since one that stayed would vouch for the others and make the threshold too strict.
 */
function sparedTwins(texts: readonly string[], labels: Int32Array): number[][] {
  const byClass: Map<string, number[]>[] = [];
  for (const [row, label] of labels.entries()) {
    const key = texts[row].toLowerCase().replace(/[\s\p{P}]/gu, '');
    byClass[label] ??= new Map();
    byClass[label].set(key, [...(byClass[label].get(key) ?? []), row]);
  }
  return byClass.flatMap((twins) => (twins.size > 1 ? [...twins.values()] : []));
}

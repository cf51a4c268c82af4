import { Random } from '@ood/core/random';
import { classMeans } from '../math/centre-by-class.ts';
import { copyOf, fromRows, type Matrix, normaliseRows, rowOf, rowsOf, sliceRows } from '../math/matrix.ts';
import type { Algebra } from '../math/multiply.ts';
import { dot, sum } from '../math/vector.ts';
import { type LabelledInputs, toFeatures } from './features.ts';
import { GROUP_SIZES, type GroupSizes, groupClasses } from './group-classes.ts';
import { invert } from './inverted-index.ts';
import {
  DENSITY,
  DENSITY_WEIGHT,
  type Ends,
  NEGATIVES_FOR_HALF,
  NEIGHBOURS,
  type Recipe,
  SMALL_CLASS_OFFSET,
  STRETCH,
  SYNTHETIC,
} from './recipe.ts';
import { type RegressionOptions, regress } from './regress.ts';
import type { Head, Regression } from './score-head.ts';
import { stretchTowardsClasses } from './stretch.ts';
import { frequentNgrams, keywordness, weighNgrams } from './weigh-ngrams.ts';

export interface HeadOptions extends Recipe, RegressionOptions {
  seed: number;
  /** Whether being near an out-of-scope row counts against a text. */
  shunsNegatives: boolean;
  groupSizes?: GroupSizes;
  onGroup?: (done: number, total: number) => void;
}

/**
 * Kernel ridge regression onto one-hot labels, and all-zero ones for out-of-scope rows. Its outputs sink both far from the
 * data and between classes. `ofFolds` has, for each of `folds`, the regressions that lack its rows.
 */
export async function fitHead(
  inputs: LabelledInputs,
  options: HeadOptions,
  algebra: Algebra,
  folds: readonly (readonly number[])[] = [],
): Promise<{ head: Head<Matrix>; ofFolds: Regression[][] }> {
  const { labels } = inputs;
  const sizes = new Array<number>(labels[labels.length - 1] + 1).fill(0);
  for (const label of labels) sizes[label]++;
  const meansOf = (matrix: Matrix): Matrix => classMeans(sliceRows(matrix, 0, labels.length), labels, sizes.length);
  const random = new Random(options.seed);

  const plainMeans = meansOf(inputs.vectors);
  const counts = invert(inputs.ngrams);
  const keywords = keywordness(counts, { labels, sizes }, plainMeans);
  const adapted = ({ byMeaning, byKeywords }: Ends): number => byMeaning + (byKeywords - byMeaning) * keywords;
  const lexicon = {
    ...weighNgrams(counts, labels, inputs.vectors.rows, keywords),
    share: adapted(options.lexicalShare),
    frequent: frequentNgrams(counts, inputs.vectors.rows),
  };
  const stretch = await stretchTowardsClasses(plainMeans, adapted(STRETCH), algebra);
  const vectors = normaliseRows(await algebra.multiply(inputs.vectors, stretch));
  const { dense, sparse } = toFeatures({ vectors, ngrams: inputs.ngrams }, lexicon);

  const means = meansOf(vectors);
  const centres = normaliseRows(copyOf(means));
  const groupSizes = options.groupSizes ?? GROUP_SIZES;
  const groups = await groupClasses(vectors, { labels, sizes }, centres, groupSizes, { algebra, random });
  const features = { dense: rowsOf(dense), sparse };
  const held = new Set(folds.flat());
  const densities = new Float32Array(labels.length).fill(Number.NaN);
  const solved: Regression[][] = [];
  for (const [done, group] of groups.entries()) {
    options.onGroup?.(done, groups.length);
    // A row that was made from a held one would count against it.
    const sources = random.shuffle(group.own).filter((row) => !held.has(row));
    const most = Math.min(SYNTHETIC.most, Math.ceil(SYNTHETIC.perExample * group.own.length));
    const stripped = fromRows(withoutTheirClass(sources, most, vectors, labels, means), vectors.columns);
    const synthetic = rowsOf(toFeatures({ vectors: stripped, ngrams: [] }, lexicon).dense);
    const rivals = [...group.rivals, ...synthetic.map((row) => features.dense.push(row) - 1)];
    solved.push(await regress({ ...group, rivals }, { ...features, labels, folds, densities }, options, algebra));
  }

  const negatives = inputs.vectors.rows - labels.length;
  const head: Head<Matrix> = {
    stretch,
    lexicon,
    dense: fromRows(features.dense),
    sparse: invert(sparse),
    sharpness: options.sharpness,
    regressions: solved.map(([whole]) => whole),
    classSizes: sizes,
    discounts: fillGaps(densities, sizes).map((density) => adapted(DENSITY_WEIGHT) * density),
    // Among thousands of examples, three stray ones would be near almost anything.
    neighbourCounts: sizes.map((size) =>
      Math.max(Math.min(size, NEIGHBOURS.fewest), Math.floor(size / NEIGHBOURS.onePer)),
    ),
    neighbourWeight: options.weights.neighbours,
    // A class with few examples reaches lower scores for texts that do belong to it.
    classOffsets: sizes.map((size) => SMALL_CLASS_OFFSET / Math.sqrt(size)),
    hiddenRows: new Int32Array(),
    negatives:
      negatives > 0 && options.shunsNegatives
        ? { rows: negatives, weight: (options.weights.negatives * negatives) / (negatives + NEGATIVES_FOR_HALF) }
        : null,
  };
  return { head, ofFolds: folds.map((_, fold) => solved.map((variants) => variants[fold + 1])) };
}

/** Examples less their class's mean: they keep the wording and lose the intent, and so stand in for out-of-scope texts. */
function withoutTheirClass(
  rows: number[],
  most: number,
  vectors: Matrix,
  labels: Int32Array,
  means: Matrix,
): Float32Array[] {
  const synthetic: Float32Array[] = [];
  for (const row of rows) {
    const mean = rowOf(means, labels[row]);
    const rest = rowOf(vectors, row).map((value, i) => value - mean[i]);
    const length = Math.sqrt(dot(rest, rest));
    if (length > 1e-3 && synthetic.push(rest.map((value) => value / length)) === most) break;
  }
  return synthetic;
}

/** A row with no density, which is alone in its class or was left out of a huge one, gets its class's mean or all rows'. */
function fillGaps(densities: Float32Array, sizes: number[]): Float32Array {
  const meanOf = (values: Float32Array, fallback: number): number => {
    const known = values.filter((value) => !Number.isNaN(value));
    return known.length > 0 ? sum(known) / known.length : fallback;
  };
  const overall = meanOf(densities, DENSITY.fallback);
  let end = 0;
  for (const size of sizes) {
    end += size;
    const own = densities.subarray(end - size, end);
    const mean = meanOf(own, overall);
    own.set(own.map((value) => (Number.isNaN(value) ? mean : value)));
  }
  return densities;
}

import { Random } from '@ood/core';
import {
  type Algebra,
  classMeans,
  dot,
  fromRows,
  type Matrix,
  normaliseRows,
  rowOf,
  rowsOf,
  sliceRows,
  solve,
  sum,
  zeros,
} from '@ood/engine';
import {
  type Features,
  invert,
  type KernelInputs,
  type KernelModel,
  keepGreatest,
  similarities,
  sliceFeatures,
  toFeatures,
  toKernel,
} from '@ood/runtime/internal';
import { type Group, type GroupSizes, groupClasses } from './group-classes.ts';
import { type ByKeywords, PLAIN_RECIPE, type Recipe } from './recipe.ts';
import { stretchTowardsClasses } from './stretch.ts';
import { frequentNgrams, keywordness, weighNgrams } from './weigh-ngrams.ts';

export interface KernelOptions extends Partial<GroupSizes> {
  sharpness: number;
  ridge: number;
  seed: number;
  recipe?: Recipe;
  onGroup?: (done: number, total: number) => void;
}

// These were chosen on validation rows; docs/methods.md says what each part is for.
const GROUP_SIZES: GroupSizes = { exactRows: 10_000, ownRows: 3000, rivalRows: 2500 };
const SYNTHETIC_ROWS = 500;
const DENSITY = { neighbours: 10, unknown: 0.5 };
const NEIGHBOURS = { least: 3, oneIn: 160 };
/** With this many out-of-scope rows, nearness to them has half its full weight: a few are a poor sample. */
const NEGATIVES_FOR_HALF = 5;

/**
 * Kernel ridge regression onto one-hot labels. Its outputs sink both far from the data and between classes.
 *
 * @param labels each row's class, in ascending order. The rows past the last label are out of scope, and get all-zero targets.
 */
export async function fitKernel(
  inputs: KernelInputs,
  labels: Int32Array,
  options: KernelOptions,
  algebra: Algebra,
): Promise<KernelModel> {
  const sizes = new Array<number>(labels[labels.length - 1] + 1).fill(0);
  for (const label of labels) sizes[label]++;
  const meansOf = (matrix: Matrix): Matrix => classMeans(sliceRows(matrix, 0, labels.length), labels, sizes.length);
  const random = new Random(options.seed);

  const plainMeans = meansOf(inputs.vectors);
  const counts = invert(inputs.ngrams);
  const keywords = keywordness(counts, { labels, sizes }, plainMeans);
  const { recipe = PLAIN_RECIPE } = options;
  const adapted = ({ least, forKeywords }: ByKeywords): number => least + forKeywords * keywords;
  const lexicon = {
    ...weighNgrams(counts, labels, inputs.vectors.rows, keywords),
    share: adapted(recipe.lexicalShare),
    frequent: frequentNgrams(counts, inputs.vectors.rows),
  };
  const stretch = await stretchTowardsClasses(plainMeans, adapted(recipe.stretch), algebra);
  const vectors = normaliseRows(await algebra.multiply(inputs.vectors, stretch));
  const { dense, sparse } = toFeatures({ vectors, ngrams: inputs.ngrams }, lexicon);

  const means = meansOf(vectors);
  const centres = normaliseRows({ ...means, data: means.data.slice() });
  const groups = await groupClasses(
    vectors,
    { labels, sizes },
    centres,
    { ...GROUP_SIZES, ...options },
    { algebra, random },
  );
  const allRows = rowsOf(dense);
  const densities = new Float32Array(labels.length).fill(Number.NaN);
  const regressions: KernelModel['regressions'] = [];
  for (const [done, group] of groups.entries()) {
    options.onGroup?.(done, groups.length);
    const real = [...group.own, ...group.rivals];
    const most = Math.min(SYNTHETIC_ROWS, Math.ceil(recipe.syntheticShare * group.own.length));
    const stripped = fromRows(
      withoutTheirClass(random.shuffle(group.own), most, vectors, labels, means),
      vectors.columns,
    );
    const synthetic = rowsOf(toFeatures({ vectors: stripped, ngrams: [] }, lexicon).dense);
    const rows = Int32Array.from([...real, ...synthetic.map((row) => allRows.push(row) - 1)]);
    const members = {
      dense: fromRows(Array.from(rows, (row) => allRows[row])),
      sparse: real.map((row) => sparse[row]),
    };
    const fitted = await regress(group, members, labels, options, algebra);
    for (const [place, row] of group.own.entries()) densities[row] = fitted.densities[place];
    regressions.push({ classes: group.classes, rows, coefficients: fitted.coefficients });
  }

  const nameRows = Int32Array.from(labels.keys()).filter((row) => inputs.isName?.[row]);
  const negatives = inputs.vectors.rows - labels.length;
  const weight = (recipe.negativeWeight * negatives) / (negatives + NEGATIVES_FOR_HALF);
  return {
    stretch,
    lexicon,
    dense: fromRows(allRows),
    sparse: invert(sparse),
    sharpness: options.sharpness,
    regressions,
    classSizes: sizes,
    discounts: fillGaps(densities, sizes).map((density) => adapted(recipe.densityWeight) * density),
    // Among thousands of examples, three stray ones would be near almost anything.
    neighbourCounts: sizes.map((size) =>
      Math.max(Math.min(size, NEIGHBOURS.least), Math.floor(size / NEIGHBOURS.oneIn)),
    ),
    neighbourWeight: recipe.neighbourWeight,
    // A class with few examples reaches lower scores for texts that do belong to it.
    classOffsets: sizes.map((size) => recipe.smallClassOffset / Math.sqrt(size)),
    ...(nameRows.length > 0 && { nameRows }),
    ...(weight > 0 && { negatives: { rows: negatives, weight } }),
  };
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

/** Solves one group. The similarities pass by only once, so each own row's density in its class is noted on the way. */
async function regress(
  { classes, own }: Group,
  members: Features,
  labels: Int32Array,
  { sharpness, ridge }: KernelOptions,
  algebra: Algebra,
): Promise<{ coefficients: Matrix; densities: number[] }> {
  const targets = zeros(members.dense.rows, classes.length);
  for (const [place, row] of own.entries()) rowOf(targets, place)[classes.indexOf(labels[row])] = 1;
  const index = invert(members.sparse);
  const closest = own.map((): number[] => []);

  async function band(start: number, end: number): Promise<Matrix> {
    const values = await similarities(
      sliceFeatures(members, start, end),
      sliceRows(members.dense, 0, end),
      index,
      algebra,
    );
    for (let place = start; place < end; place++) {
      const row = rowOf(values, place - start);
      for (let other = place - 1; place < own.length && labels[own[other]] === labels[own[place]]; other--) {
        keepGreatest(closest[place], DENSITY.neighbours, row[other]);
        keepGreatest(closest[other], DENSITY.neighbours, row[other]);
      }
      toKernel(row, sharpness);
      row[place] = 1 + ridge;
    }
    return values;
  }

  const coefficients = await solve(band, targets, algebra);
  return { coefficients, densities: closest.map((values) => sum(values) / values.length) };
}

/** A row with no density, which is alone in its class or was left out of a huge one, gets its class's mean or all rows'. */
function fillGaps(densities: Float32Array, sizes: number[]): Float32Array {
  const meanOf = (values: Float32Array, fallback: number): number => {
    const known = values.filter((value) => !Number.isNaN(value));
    return known.length > 0 ? sum(known) / known.length : fallback;
  };
  const overall = meanOf(densities, DENSITY.unknown);
  let end = 0;
  for (const size of sizes) {
    end += size;
    const own = densities.subarray(end - size, end);
    const mean = meanOf(own, overall);
    own.set(own.map((value) => (Number.isNaN(value) ? mean : value)));
  }
  return densities;
}

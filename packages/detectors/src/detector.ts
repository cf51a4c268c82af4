import { InputError } from '@ood/core/errors';
import { type Algebra, startAlgebra } from '@ood/engine';
import type { Matrix } from '@ood/runtime/math';

/**
 * What a detector's rows are: a logit for each class, a feature vector, or log P(text) followed by the same under a
 * background model, if there is one.
 */
export type RowKind = 'logits' | 'features' | 'likelihoods';

export interface LabelledRows {
  features: Matrix;
  labels: ArrayLike<number>;
}

export interface TrainingRows {
  /** Each row's class, from 0. Every class occurs. */
  labels: ArrayLike<number>;
  /** The training rows, of the kind that the detector reads. Only one that `fitsOnRows` needs them. */
  features?: Matrix;
  /** The training rows as the network gives them with dropout on. */
  noisy?: LabelledRows;
  /** Valid rows that were not trained on. */
  validation?: LabelledRows;
}

export interface Detection {
  /** Higher is more out of domain. */
  scores: Float64Array;
  /** [rows, classes], from a detector that can also name the class. Higher is likelier. */
  classScores?: Matrix;
  /** The most similar training rows, from a detector that keeps them. */
  nearest?: { row: number; similarity: number }[][];
}

/** The one interface of all detectors. `Fitted` is plain data and typed arrays, so it can be stored. */
export interface Detector<Fitted = unknown> {
  reads: RowKind;
  /** Whether `fit` needs the training rows themselves, and not only their labels. */
  fitsOnRows?: boolean;
  fit(training: TrainingRows, algebra?: Algebra): Promise<Fitted>;
  score(fitted: Fitted, rows: Matrix, algebra?: Algebra): Promise<Detection>;
}

export interface DetectorDefinition<Fitted> {
  reads: RowKind;
  /** By default, only where it reads features. */
  fitsOnRows?: boolean;
  /** `algebra` is started on demand, since most detectors need none. */
  fit?(
    training: TrainingRows & LabelledRows & { classSizes: number[] },
    algebra: () => Promise<Algebra>,
  ): Promise<Fitted>;
  score(fitted: Fitted, rows: Matrix, algebra: () => Promise<Algebra>): Promise<Detection>;
}

/**
 * Makes a detector that checks its input, so that a definition can be its formula and no more.
 *
 * @example
 * const detector = defineDetector({
 *   reads: 'logits',
 *   score: async (_, logits) => ({ scores: mapRows(logits, (row) => -Math.max(...row)) }),
 * });
 */
export function defineDetector<Fitted = null>(definition: DetectorDefinition<Fitted>): Detector<Fitted> {
  const { reads, fitsOnRows = reads === 'features' } = definition;
  const lazily = (algebra?: Algebra) => async (): Promise<Algebra> => algebra ?? startAlgebra();
  return {
    reads,
    fitsOnRows,
    async fit({ labels, features, noisy, validation }, algebra) {
      const classSizes = countClasses(labels);
      if (fitsOnRows && features?.rows !== labels.length) {
        throw new InputError(`Expected features for ${labels.length} training rows; got ${features?.rows ?? 'none'}.`);
      }
      if (features) requireFinite(features, 'training features');
      if (noisy) requireFinite(noisy.features, 'noisy features');
      if (validation) requireFinite(validation.features, 'validation features');
      const training = { labels, classSizes, features: features as Matrix, noisy, validation };
      return definition.fit ? definition.fit(training, lazily(algebra)) : (null as Fitted);
    },
    async score(fitted, rows, algebra) {
      requireFinite(rows, reads);
      return rows.rows === 0 ? { scores: new Float64Array() } : definition.score(fitted, rows, lazily(algebra));
    },
  };
}

function countClasses(labels: ArrayLike<number>): number[] {
  if (labels.length === 0) throw new InputError('There are no training rows.');
  const counts = new Map<number, number>();
  for (const label of Array.from(labels)) counts.set(label, (counts.get(label) ?? 0) + 1);
  if (counts.size < 2) throw new InputError('The training rows must have at least two classes.');
  return Array.from({ length: counts.size }, (_, label) => {
    const size = counts.get(label);
    if (!size) throw new InputError(`Classes are numbered from 0 with no gap, but no row has class ${label}.`);
    return size;
  });
}

function requireFinite({ data, columns }: Matrix, name: string): void {
  for (let at = 0; at < data.length; at++) {
    if (!Number.isFinite(data[at]))
      throw new InputError(`The ${name} hold ${data[at]} in row ${Math.floor(at / columns)}.`);
  }
}

import { InputError } from '@ood/core/errors';
import { f1Of, share } from './ratios.ts';

/** The truth and a classifier's answers, row for row. Null stands for the open class. */
export interface Classified {
  truth: readonly (string | null)[];
  predicted: readonly (string | null)[];
  /** The known classes. */
  labels: readonly string[];
}

export interface LabelMetrics {
  label: string;
  /** How many rows truly have this label. */
  support: number;
  precision: number;
  recall: number;
  f1: number;
}

export interface OpenWorldMetrics {
  /** The share of right answers, with the open class as one more class. */
  accuracy: number;
  /** The mean F1 of the known classes, over all rows. */
  f1Known: number;
  /** This and the other figures of the open class are undefined when no row is truly open. */
  f1Open: number | undefined;
  precisionOpen: number | undefined;
  recallOpen: number | undefined;
  /** The share of known rows that were rejected; undefined when there are none. */
  falseReject: number | undefined;
  /** In the order of `labels`. */
  perLabel: LabelMetrics[];
}

interface Tally {
  hits: number;
  predicted: number;
  support: number;
}

/**
 * Measures a classifier that may answer "none of these". All figures are from 0 to 1, and 0 / 0 counts as 0.
 *
 * @example
 * openWorldMetrics({ truth: ['a', 'b', null, null], predicted: ['a', null, null, null], labels: ['a', 'b'] });
 * // { accuracy: 0.75, f1Known: 0.5, f1Open: 0.8, recallOpen: 1, falseReject: 0.5, … }
 */
export function openWorldMetrics({ truth, predicted, labels }: Classified): OpenWorldMetrics {
  if (truth.length !== predicted.length) {
    throw new InputError(`truth and predicted must be equally long; got ${truth.length} and ${predicted.length}.`);
  }
  if (truth.length === 0) throw new InputError('There are no rows to measure.');
  const open: Tally = { hits: 0, predicted: 0, support: 0 };
  const known = new Map<string, Tally>(labels.map((label) => [label, { ...open }]));
  const tallyOf = (label: string | null): Tally => {
    const tally = label === null ? open : known.get(label);
    if (!tally) throw InputError.unknown('label', String(label), [...known.keys(), 'null for the open class']);
    return tally;
  };
  let hits = 0;
  for (let row = 0; row < truth.length; row++) {
    tallyOf(truth[row]).support++;
    tallyOf(predicted[row]).predicted++;
    if (truth[row] === predicted[row]) {
      tallyOf(truth[row]).hits++;
      hits++;
    }
  }
  const perLabel = Array.from(known, ([label, tally]) => ({ label, ...figures(tally) }));
  const f1Sum = perLabel.reduce((sum, { f1 }) => sum + f1, 0);
  const ofOpen = open.support > 0 ? figures(open) : undefined;
  const knownRows = truth.length - open.support;
  return {
    accuracy: hits / truth.length,
    f1Known: share(f1Sum, perLabel.length),
    f1Open: ofOpen?.f1,
    precisionOpen: ofOpen?.precision,
    recallOpen: ofOpen?.recall,
    falseReject: knownRows > 0 ? (open.predicted - open.hits) / knownRows : undefined,
    perLabel,
  };
}

function figures({ hits, predicted, support }: Tally): Omit<LabelMetrics, 'label'> {
  return {
    support,
    precision: share(hits, predicted),
    recall: share(hits, support),
    f1: f1Of(hits, predicted, support),
  };
}

import type { Table } from '../format-table.ts';

/** What is drawn of one method's test rows, for one seed. */
export interface Detail {
  /** False and true positive rates. Empty, as the next two are, where the rows are all of one kind. */
  roc: [number, number][];
  /** Recall and precision. */
  precisionRecall: [number, number][];
  /** The scores, or evenly spread quantiles of them. */
  scores: { inScope: number[]; outOfScope: number[] };
  /** Null is out of scope, as the truth or as the answer. */
  mistakes: {
    text: string;
    truth: string | null;
    answer: string | null;
    /** Each word's share of the score. The last word is null: the end of the text. */
    words?: { word: string | null; share: number }[];
  }[];
}

export interface RankedMethod {
  name: string;
  seconds: number;
  /** A share from 0 to 1, to draw against the seconds. */
  merit?: number;
  /** How far it is behind the first method, with the 95% interval and the number of their common seeds. */
  behind?: { mean: number; low: number; high: number; seeds: number };
  /** For a likelihood ratio, the name of the likelihood alone. */
  ratioOf?: string;
  /** The seed of the detail. */
  seed: number;
  detail: Detail;
}

/** The results on one dataset. */
export interface Section {
  title: string;
  table: Table & { caption: string };
  /** The heading of the column that the methods are sorted by, where that is not `rankedBy`. */
  sortedBy?: string;
  /** The names of the test figure that the methods are compared by, and of their `merit`. */
  rankedBy: string;
  merit: string;
  /** What each column of the table means, by its heading. */
  meanings?: Record<string, string>;
  /** A sentence on what the intervals of `behind` count as chance. */
  chance?: string;
  /** The best first. */
  methods: RankedMethod[];
}

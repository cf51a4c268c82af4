/** An example, and where it stands if it was read from a file. */
export interface PlacedRow {
  text: string;
  label: string;
  file: string | null;
  line: number | null;
}

export interface Suspect extends PlacedRow {
  /** The intent that the other examples give it, or that its label is a misspelling of. */
  suggested: string;
  /** A `strong` doubt is mostly right. A `weak` one is often just an unusual example. */
  doubt: 'misspelt' | 'strong' | 'weak';
  /** How far its own label is behind; higher is likelier to be wrong. It is 1 for a misspelt label, which has no score. */
  gap: number;
  advice: string;
}

export interface Overlap {
  labels: [string, string];
  /** How many of the two intents' `examples` were taken for the other one, and some of those. */
  mixedUp: number;
  examples: number;
  rows: PlacedRow[];
  advice: string;
}

export interface Duplicate {
  /** Under at least two labels. */
  rows: PlacedRow[];
  /** Whether they differ in nothing but letter case and spacing. */
  exact: boolean;
  advice: string;
}

/** A name or a number that may stand in for an intent's meaning. */
export interface Leaning {
  label: string;
  word: string;
  /** How many of the intent's `examples` have it. No other intent's do. */
  having: number;
  examples: number;
  advice: string;
}

export interface IntentCheck {
  label: string;
  /** Distinct ones. */
  examples: number;
  /** Null where it has too few to leave one out. */
  accuracy: number | null;
}

export interface Check {
  examples: number;
  /** How well each example of an intent is named by a model that was trained without it. Nothing is rejected. */
  metrics: { accuracy: number | null; macroF1: number | null };
  /** Each list has the worst first. */
  intents: IntentCheck[];
  suspects: Suspect[];
  overlaps: Overlap[];
  duplicates: Duplicate[];
  leanings: Leaning[];
  thin: { label: string; examples: number; advice: string }[];
}

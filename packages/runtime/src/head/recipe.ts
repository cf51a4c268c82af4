// The constants of a fit. They were chosen on the validation rows of Banking, CLINC and StackOverflow at several sizes, and of
// askubuntu, webapps, insurance and SNIPS, with other class draws than those of the reported results. `RECIPES` were chosen on
// those of the near misses and of xSID too.

/** A constant's two ends: where meaning holds the intents together, and where keywords do. */
export interface Ends {
  byMeaning: number;
  byKeywords: number;
}

/** What differs with the encoder. */
export interface Recipe {
  /** The n-grams' share of a similarity. */
  lexicalShare: Ends;
  sharpness: number;
  /** Those of a score's terms. Together they keep an example's own score near 2, which is the unit of the reader's constants. */
  weights: { regression: number; neighbours: number; negatives: number };
}

/** A regression goes on rising past an intent's examples, where its near misses lie. So this trusts the nearest examples more. */
const OF_TRANSFORMER = { sharpness: 4, weights: { regression: 0.7, neighbours: 2.1, negatives: 1.5 } };
/** An encoder knows less of meaning outside English, and a table of token vectors does everywhere. */
const LARGER_SHARE: Ends = { byMeaning: 0.3, byKeywords: 0.45 };

export const RECIPES: Record<'english' | 'foreign' | 'table', Recipe> = {
  english: { ...OF_TRANSFORMER, lexicalShare: { byMeaning: 0.15, byKeywords: 0.3 } },
  foreign: { ...OF_TRANSFORMER, lexicalShare: LARGER_SHARE },
  table: { sharpness: 2, weights: { regression: 1, neighbours: 1.5, negatives: 1 }, lexicalShare: LARGER_SHARE },
};
/** How much is added to the directions that tell the classes apart: 1 doubles them. */
export const STRETCH: Ends = { byMeaning: 2, byKeywords: 0 };
/** How much of an example's closeness to its class is taken off its similarity. */
export const DENSITY_WEIGHT: Ends = { byMeaning: 0.5, byKeywords: 0.2 };
/** That closeness is the mean similarity to so many neighbours, or the fallback where no example has any. */
export const DENSITY = { neighbours: 10, fallback: 0.5 };
/** A class's score counts at least so many nearest examples, and one for each so many that it has. */
export const NEIGHBOURS = { fewest: 3, onePer: 160 };
/** Over the root of a class's size, it is added to that class's score. */
export const SMALL_CLASS_OFFSET = 1;
/** Rows that stand in for out-of-scope texts: how many each example makes, and the most in one regression. */
export const SYNTHETIC = { perExample: 0.1, most: 500 };
/** With this many out-of-scope rows, the nearness to them has half of its weight: a few are a poor sample. */
export const NEGATIVES_FOR_HALF = 5;
/** Rows of a class whose vectors have at least this cosine are left out together. */
export const TWIN_COSINE = 0.75;

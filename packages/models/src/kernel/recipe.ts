/** A constant that moves from `least` to `least + forKeywords` as keywords, and not meaning, hold the classes together. */
export interface ByKeywords {
  least: number;
  forKeywords: number;
}

/** The constants of a fit. docs/methods.md says what each is for. */
export interface Recipe {
  /** The n-grams' share of a similarity. */
  lexicalShare: ByKeywords;
  /** How much is added to the directions that tell the classes apart: 1 doubles them. */
  stretch: ByKeywords;
  /** How much of an example's closeness to its class is taken off its similarity. */
  densityWeight: ByKeywords;
  neighbourWeight: number;
  /** Over the root of a class's size, it is added to that class's score. */
  smallClassOffset: number;
  /** How many rows each example makes that stand in for out-of-scope texts. */
  syntheticShare: number;
  /** The most that nearness to out-of-scope rows takes off a score. */
  negativeWeight: number;
  /** Rows of a class whose vectors have at least this cosine are left out together. */
  twinCosine: number;
}

/** What `fitKernel` does where it is given no recipe. Programs rely on these results, so they stay. */
export const PLAIN_RECIPE: Recipe = {
  lexicalShare: { least: 0.2, forKeywords: 0.15 },
  stretch: { least: 1, forKeywords: 0 },
  densityWeight: { least: 0.5, forKeywords: 0 },
  neighbourWeight: 2,
  smallClassOffset: 0.5,
  syntheticShare: 1,
  negativeWeight: 0,
  twinCosine: Infinity,
};

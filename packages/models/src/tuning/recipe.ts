import { InputError } from '@ood/core/errors';

export interface TuningRecipe {
  rank: number;
  /** Each round has its own rise and fall of the learning rate, and is stored when it ends. */
  rounds: number;
  stepsPerRound: number;
  learningRate: number;
  /** A step takes so many intents of one bot, and so many of others. */
  ownIntents: number;
  otherIntents: number;
  /** A step takes so many of each intent's texts, and of its near misses. */
  texts: number;
  misses: number;
  /** Cosines are multiplied by it. */
  sharpness: number;
  /** The weights of the loss's terms; see request-loss.ts. */
  choosing: number;
  rejecting: number;
  keeping: number;
}

/**
 * The steps, the sharpness and the loss's terms were chosen on the validation rows of Banking, CLINC, their near misses,
 * StackOverflow and the insurance requests. Less keeping or sharpness gains on CLINC's near misses what it loses on Banking.
 */
export const TUNING_RECIPE: TuningRecipe = {
  rank: 16,
  rounds: 1,
  stepsPerRound: 900,
  learningRate: 0.002,
  ownIntents: 9,
  otherIntents: 3,
  texts: 3,
  misses: 2,
  sharpness: 20,
  choosing: 1,
  rejecting: 1,
  keeping: 0.25,
};

/** The least and the most of each count. A step's memory grows with the square of its texts. */
const COUNTS: Partial<Record<string, [least: number, most: number]>> = {
  rank: [1, 384],
  rounds: [1, 10_000],
  stepsPerRound: [1, 1000],
  ownIntents: [2, 32],
  otherIntents: [0, 32],
  texts: [2, 8],
  misses: [0, 8],
};
/** The loss takes e to twice the sharpness, which must fit a float. It bounds the other numbers amply too. */
const MOST = 40;

export function checkRecipe(recipe: TuningRecipe): void {
  for (const [name, value] of Object.entries(recipe)) {
    const [least, most] = COUNTS[name] ?? [0, MOST];
    if (value >= least && value <= most && (!COUNTS[name] || Number.isInteger(value))) continue;
    throw new InputError(`${name} is a ${COUNTS[name] ? 'whole ' : ''}number from ${least} to ${most}; got ${value}.`);
  }
}

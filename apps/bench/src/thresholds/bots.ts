// Bots of many shapes, made from the public sets, on which a first threshold is chosen and measured.
import { Random } from '@ood/core';
import { groupBy } from '@ood/core/tally';
import { type Dataset, type Example, holdOutClasses, NO_CLASS } from '@ood/data';
import { fewOfEach } from '@ood/runtime/examples';

export interface Bot {
  examples: Example[];
  /** Valid requests and out-of-scope ones. */
  traffic: Example[];
}

/** How a bot's examples are made from the training rows of its intents. */
export const SHAPES: Record<string, (rows: Example[], seed: number) => Example[]> = {
  one: (rows, seed) => fewOfEach(rows, 1, seed),
  two: (rows, seed) => fewOfEach(rows, 2, seed),
  five: (rows, seed) => fewOfEach(rows, 5, seed),
  ten: (rows, seed) => fewOfEach(rows, 10, seed),
  forty: (rows, seed) => fewOfEach(rows, 40, seed),
  templates: (rows, seed) => fewOfEach(rows, 2, seed).flatMap(expand),
  // Most rows come from one template, beside intents of five examples.
  uneven(rows, seed) {
    const [first, ...others] = fewOfEach(rows, 5, seed);
    return [
      ...others,
      ...fewOfEach(rows, 1, seed + 1)
        .slice(0, 25)
        .flatMap(({ text }) => expand({ ...first, text: `${first.text} ${text.split(' ').at(-1)}` })),
    ];
  },
};

const OPENINGS = ['', 'please ', 'hey ', 'ok so '];
const ENDINGS = ['', ' now', ' today'];
/** So many rows of each kind place an accuracy to within about two points. */
const MOST_TRAFFIC = 400;

/** As a template expands: the same sentence with small words around it. */
function expand({ text, label }: Example): Example[] {
  return OPENINGS.flatMap((opening) => ENDINGS.map((ending) => ({ text: opening + text + ending, label })));
}

export function makeBot(whole: Dataset, split: 'validation' | 'test', shape: string, known: number, seed: number): Bot {
  const dataset = holdOutClasses(whole, { known, seed });
  // The same texts come first under every seed, so that their vectors are shared.
  const byScope = groupBy(new Random(0).shuffle(dataset[split]), ({ label }) => label === NO_CLASS);
  return {
    examples: SHAPES[shape](dataset.train, seed),
    traffic: [...byScope.values()].flatMap((rows) => rows.slice(0, MOST_TRAFFIC)),
  };
}

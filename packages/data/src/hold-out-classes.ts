import { Random } from '@ood/core';
import { InputError } from '@ood/core/errors';
import { type Dataset, type Example, NO_CLASS } from './example.ts';

export interface HoldOutOptions {
  /** The percentage of classes that stay known. */
  known: number;
  seed: number;
}

// Gangal et al. (2020) choose SNIPS's classes by their share of rows. These are their code's five splits, by seed.
const SNIPS_75_UNKNOWN = [
  ['SearchScreeningEvent', 'RateBook'],
  ['SearchCreativeWork', 'SearchScreeningEvent'],
  ['PlayMusic', 'BookRestaurant'],
  ['SearchCreativeWork', 'PlayMusic'],
  ['GetWeather', 'BookRestaurant'],
];
const SNIPS_25_KNOWN = [
  ['SearchScreeningEvent', 'RateBook'],
  ['SearchScreeningEvent', 'AddToPlaylist'],
  ['PlayMusic', 'AddToPlaylist'],
  ['SearchCreativeWork', 'AddToPlaylist'],
  ['SearchCreativeWork', 'RateBook'],
];

/**
 * Makes some classes unknown, as the papers do: they leave `train`, and become `NO_CLASS` in the other splits.
 *
 * @example
 * holdOutClasses(await loadDataset('sample'), { known: 75, seed: 0 }).train; // the rows of 6 of the 8 intents
 */
export function holdOutClasses(dataset: Dataset, options: HoldOutOptions): Dataset {
  const kept = new Set(knownClasses(dataset, options));
  const relabel = (row: Example): Example => (kept.has(row.label) ? row : { ...row, label: NO_CLASS });
  return {
    name: dataset.name,
    train: dataset.train.filter(({ label }) => kept.has(label)),
    validation: dataset.validation.map(relabel),
    test: dataset.test.map(relabel),
  };
}

function knownClasses({ name, train }: Dataset, { known, seed }: HoldOutOptions): string[] {
  if (!(known > 0 && known <= 100)) {
    throw new InputError(`The share of known classes is a percentage above 0 and at most 100; got ${known}.`);
  }
  const random = new Random(seed);
  const labels = [...new Set(train.map(({ label }) => label))].filter((label) => label !== NO_CLASS).sort(byCodePoint);
  if (name === 'snips' && seed < SNIPS_25_KNOWN.length) {
    if (known === 75) return labels.filter((label) => !SNIPS_75_UNKNOWN[seed].includes(label));
    if (known === 25) return SNIPS_25_KNOWN[seed];
  }
  // The draw of Zhang et al. (2021): NumPy's choice without replacement, which is the start of a shuffle.
  const count = roundHalfToEven(labels.length * (known / 100));
  if (count === 0) {
    throw new InputError(
      `Keeping ${known}% of the ${labels.length} classes of ${name} leaves none. Keep a larger share.`,
    );
  }
  return random.shuffle(labels).slice(0, count);
}

/** Python's order. JavaScript compares UTF-16 units, which differs past U+FFFF; UTF-8 bytes do not. */
function byCodePoint(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

/** Python's `round`. */
function roundHalfToEven(value: number): number {
  return value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

import type { Random } from '@ood/core';

/** Deals the training rows into one epoch's batches. Every epoch has as many. */
export type Sampler<Item> = (items: readonly Item[], size: number, random: Random) => Item[][];

/** Every row once, in batches of like length. */
export function likeLengths<Item>(lengthOf: (item: Item) => number): Sampler<Item> {
  return (items, size, random) => {
    const byLength = random.shuffle(items).sort((a, b) => lengthOf(a) - lengthOf(b));
    return random.shuffle(cut(byLength, size));
  };
}

/**
 * Batches in which the classes take turns, so that each has as many rows as any other, give or take one. An epoch draws
 * `perClass` rows of each class, and none again before it has drawn them all.
 */
export function balancedClasses<Item extends { label: number }>(
  lengthOf: (item: Item) => number,
  perClass: number,
): Sampler<Item> {
  return (items, size, random) => {
    const classes: Item[][] = [];
    for (const item of items) {
      classes[item.label] ??= [];
      classes[item.label].push(item);
    }
    // Each class's rows go from short to long, which keeps a batch's lengths close.
    const drawn = random.shuffle(classes).map((rows) => {
      const rounds = Array.from({ length: Math.ceil(perClass / rows.length) }, () => random.shuffle(rows));
      return rounds
        .flat()
        .slice(0, perClass)
        .sort((a, b) => lengthOf(a) - lengthOf(b));
    });
    const inTurn = Array.from({ length: perClass }, (_, turn) => drawn.map((rows) => rows[turn])).flat();
    return random.shuffle(cut(inTurn, size));
  };
}

function cut<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

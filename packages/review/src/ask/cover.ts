import { argMax } from '@ood/runtime/math';
import type { Neighbour } from '../log/neighbourhood.ts';

/** An answer says most about the nearest texts. */
export const shareSettled = (similarity: number): number => Math.min(1, Math.max(0, similarity)) ** 2;

/**
 * Picks, one after another, the text whose answer would settle the most doubt in itself and its neighbours that earlier
 * ones have not: greedy facility location. `taken` are answered or picked already.
 */
export function cover(
  neighbours: readonly Neighbour[][],
  doubts: readonly number[],
  taken: readonly number[],
  count: number,
): number[] {
  const reaches = neighbours.map((_, row) => [{ row, share: 1 }]);
  const reachedBy = neighbours.map((nearest, row) => [
    { row, share: 1 },
    ...nearest.map(({ row: other, similarity }) => ({
      row: other,
      share: shareSettled(similarity),
    })),
  ]);
  for (const [row, sources] of reachedBy.entries())
    for (const { row: source, share } of sources.slice(1)) reaches[source].push({ row, share });

  const settled = new Float64Array(doubts.length);
  const gains = Float64Array.from(reaches, (own) =>
    own.reduce((gain, { row, share }) => gain + doubts[row] * share, 0),
  );
  function take(pick: number): void {
    gains[pick] = -Infinity;
    for (const { row, share } of reaches[pick]) {
      if (share <= settled[row]) continue;
      for (const source of reachedBy[row])
        gains[source.row] -= doubts[row] * Math.max(0, Math.min(source.share, share) - settled[row]);
      settled[row] = share;
    }
  }

  for (const row of taken) take(row);
  const picks: number[] = [];
  while (picks.length < Math.min(count, doubts.length - taken.length)) {
    const pick = argMax(gains);
    picks.push(pick);
    take(pick);
  }
  return picks;
}

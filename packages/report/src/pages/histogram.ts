export type Range = readonly [low: number, high: number];

export interface Bin {
  from: number;
  to: number;
  share: number;
}

/** The share of values in each of equal bins (from, to]. The end bins also hold whatever lies beyond them. */
export function histogram(values: readonly number[], [low, high]: Range, bins: number): Bin[] {
  const counts = new Array<number>(bins).fill(0);
  for (const value of values) {
    const bin = Math.ceil(((value - low) / (high - low)) * bins) - 1;
    counts[Math.max(0, Math.min(bins - 1, bin))]++;
  }
  const edge = (index: number): number => low + ((high - low) * index) / bins;
  return counts.map((found, bin) => ({ from: edge(bin), to: edge(bin + 1), share: found / values.length }));
}

/** A range that holds the central 99% of every group, so that one wild score cannot flatten the picture. */
export function centralRange(groups: readonly (readonly number[])[]): Range {
  const ends = groups.flatMap((values) => {
    const sorted = Float64Array.from(values.filter(Number.isFinite)).sort();
    const trimmed = Math.floor(sorted.length / 200);
    return sorted.length > 0 ? [sorted[trimmed], sorted[sorted.length - 1 - trimmed]] : [];
  });
  if (ends.length === 0) return [-1, 1];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const padding = low < high ? 0 : Math.abs(low) || 1;
  return [low - padding, high + padding];
}

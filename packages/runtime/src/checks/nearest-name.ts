/** No name is longer, and comparing a huge one with every intent would be slow. */
const COMPARED = 100;

/** Without letter case and separators. Those between digits count, since `step_1_2` is not `step_12`. A spreadsheet writes 1 as 1.0. */
export const bareName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^(\d+)\.0?$/, '$1')
    .replace(/(?<=\d)[\s_.-]+(?=\d)|([\s_.-]+)/g, (_, dropped) => (dropped ? '' : ' '));

/**
 * The known name that is fewest edits away, case and separators aside. `isSlip` says that it is near enough to be what
 * was meant.
 */
export function nearestName(name: string, known: readonly string[]): { name: string; isSlip: boolean } {
  const given = bareName(name.slice(0, COMPARED));
  const edits = known.map((other) => distance(given, bareName(other.slice(0, COMPARED))));
  const fewest = Math.min(...edits);
  return { name: known[edits.indexOf(fewest)], isSlip: fewest <= Math.min(2, Math.floor(given.length / 3)) };
}

/** Levenshtein's, for short strings. A library's is five times as large, and every page would load it. */
export function distance(a: string, b: string): number {
  const edits = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    let diagonal = edits[0]++;
    for (let j = 1; j <= b.length; j++) {
      const above = edits[j];
      edits[j] = Math.min(above + 1, edits[j - 1] + 1, diagonal + +(a[i] !== b[j - 1]));
      diagonal = above;
    }
  }
  return edits[b.length];
}

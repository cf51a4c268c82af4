import { distance } from '../checks/nearest-name.ts';
import type { Word } from './split-words.ts';

/**
 * The words that the reader scored, each at its place in the text as it was given. The reader mends words, parts and joins
 * them, and sets some aside. A word that has no counterpart gets an empty place after the word before it.
 */
export function alignWords(read: readonly Word[], given: readonly Word[]): Word[] {
  const pairs = commonWords(read, given);
  const placed: Word[] = [];
  let [row, column] = [0, 0];
  for (const [nextRow, nextColumn] of [...pairs, [read.length, given.length]]) {
    for (; row < nextRow; row++) {
      const { form } = read[row];
      const gap = given.slice(column, nextColumn);
      const costs = gap.map((word) => (word.form.includes(form) ? 1 : distance(form, word.form)));
      const best = costs.indexOf(Math.min(...costs));
      const end = placed.at(-1)?.end ?? 0;
      const { start: from, end: to } = gap[best] ?? { start: end, end };
      placed.push({ ...read[row], start: from, end: to });
      column += Math.max(best, 0);
    }
    if (row < read.length) placed.push({ ...read[row++], start: given[nextColumn].start, end: given[nextColumn].end });
    column = nextColumn + 1;
  }
  return placed;
}

/** The longest common subsequence, as pairs of places. A run of words counts for more than scattered ones. */
function commonWords(read: readonly Word[], given: readonly Word[]): [number, number][] {
  const width = given.length + 1;
  const best = new Uint16Array((read.length + 1) * width);
  const isSame = (row: number, column: number): boolean => row < read.length && read[row].form === given[column]?.form;
  const paired = (row: number, column: number): number =>
    isSame(row, column) ? 2 + Number(isSame(row + 1, column + 1)) + best[(row + 1) * width + column + 1] : 0;
  for (let row = read.length - 1; row >= 0; row--)
    for (let column = given.length - 1; column >= 0; column--)
      best[row * width + column] = Math.max(
        paired(row, column),
        best[(row + 1) * width + column],
        best[row * width + column + 1],
      );
  const pairs: [number, number][] = [];
  for (let [row, column] = [0, 0]; best[row * width + column] > 0; ) {
    const here = best[row * width + column];
    if (here === paired(row, column)) pairs.push([row++, column++]);
    else if (here === best[row * width + column + 1]) column++;
    else row++;
  }
  return pairs;
}

import { classMeans } from '../math/centre-by-class.ts';
import { type Matrix, normaliseRows, rowOf, rowsOf } from '../math/matrix.ts';
import { dot } from '../math/vector.ts';

/** Names say something of their intents when at least this share of them is nearest to its own examples. */
const TELLING_SHARE = 0.4;

export const wordsOfName = (label: string): string[] =>
  label
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{M}]+/gu) ?? [];

/**
 * Each intent's name as words: "card_notArrived" is "card not arrived". Words that all names have, such as "faq", go. A
 * name that is then left with no word, or is like another's, is undefined.
 */
export function namesAsWords(labels: readonly string[]): (string | undefined)[] {
  const split = labels.map(wordsOfName);
  const names = split.map((words) => words.filter((word) => !split.every((other) => other.includes(word))).join(' '));
  return names.map((name) => (name.length > 1 && names.indexOf(name) === names.lastIndexOf(name) ? name : undefined));
}

/**
 * Which names to take as one more example. Codes such as "T4" or "flow_b" lie no nearer to their own examples than to
 * others, and would only mislead.
 *
 * @param names a vector for each of the `named` intents
 */
export function tellingNames(
  named: readonly number[],
  names: Matrix,
  examples: Matrix,
  labelOfRow: Int32Array,
): number[] {
  const intents = labelOfRow[labelOfRow.length - 1] + 1;
  const centres = rowsOf(normaliseRows(classMeans(examples, labelOfRow, intents)));
  const nearer = named.map((label, place) => {
    const own = dot(rowOf(names, place), centres[label]);
    return centres.filter((centre) => dot(rowOf(names, place), centre) >= own).length - 1;
  });
  if (nearer.filter((count) => count === 0).length < TELLING_SHARE * named.length) return [];
  return [...named.keys()].filter((place) => nearer[place] < intents / 2);
}

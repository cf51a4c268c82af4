import { bareName, nearestName } from '../checks/nearest-name.ts';

/** Two letters that changed places are two edits, which is more than a name up to this length is allowed. */
const SHORT = 6;

/** What tells names apart on purpose: numbers, lone letters, and the small words and prefixes of opposites. */
const marksOf = (name: string): string =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\d+|(?<!\p{L})(?:(?:[a-z]|on|off|in|out|up|no|not)(?!\p{L})|un|de|dis|re)/gu)
    ?.join() ?? '';

/**
 * The known label that a new one is probably a slip for: the same but for letter case, separators or an edit or two.
 * Labels such as `step_1` and `step_2`, or `lock` and `unlock`, are meant to differ.
 *
 * @example
 * lookalike('Set Alram', ['set_alarm', 'set_timer']); // 'set_alarm'
 */
export function lookalike(label: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || known.includes(label)) return undefined;
  const { name, isSlip } = nearestName(label, known);
  const letters = (other: string): string => [...bareName(other)].sort().join('');
  const hasSameLetters = (other: string): boolean => letters(other) === letters(label);
  if (!isSlip) return label.length <= SHORT ? known.find(hasSameLetters) : undefined;
  const [own, others] = [marksOf(label), marksOf(name)];
  // A stray digit on a name that has none is a slip.
  const isStrayDigit = !/\d/.test(name) && /\d/.test(label);
  return own === others || isStrayDigit || (hasSameLetters(name) && !/\d/.test(own)) ? name : undefined;
}

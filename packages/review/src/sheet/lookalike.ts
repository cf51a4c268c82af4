import { nearestName } from '@ood/runtime/internal';

const SHORT = 6;

/** Without letter case and separators. */
export const bareLabel = (label: string): string => label.toLowerCase().replace(/[\s_-]+/g, '');

/**
 * The known label that a new one is probably a slip for: the same but for letter case, separators or an edit or two.
 * Labels that differ in a number, as `step_1` and `step_2` do, are meant to.
 *
 * @example
 * lookalike('Set Alram', ['set_alarm', 'set_timer']); // 'set_alarm'
 */
export function lookalike(label: string, known: readonly string[]): string | undefined {
  const digits = (name: string): string => name.replace(/\D/g, '');
  const others = known.filter((other) => digits(other) === digits(label) || digits(other) === '');
  if (others.length === 0 || known.includes(label)) return undefined;
  const { name, isSlip } = nearestName(label, others);
  // Two letters that changed places are two edits, which is more than a short name is allowed.
  const letters = (other: string): string => [...bareLabel(other)].sort().join('');
  return isSlip ? name : others.find((other) => label.length <= SHORT && letters(other) === letters(label));
}

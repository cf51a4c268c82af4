import { nearestName } from '@ood/runtime/internal';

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
  return isSlip ? name : undefined;
}

import { InputError } from '@ood/core/errors';
import { distance } from 'fastest-levenshtein';

/** No name is longer, and comparing a huge one with every intent would be slow. */
const COMPARED = 100;

const bare = (name: string): string =>
  name
    .slice(0, COMPARED)
    .toLowerCase()
    .replace(/[\s_.-]/g, '');

/**
 * The known name that is fewest edits away, case and separators aside. `isSlip` says that it is near enough to be what
 * was meant.
 */
export function nearestName(name: string, known: readonly string[]): { name: string; isSlip: boolean } {
  const given = bare(name);
  const edits = known.map((other) => distance(given, bare(other)));
  const fewest = Math.min(...edits);
  return { name: known[edits.indexOf(fewest)], isSlip: fewest <= Math.min(2, Math.floor(given.length / 3)) };
}

/** What is wrong with each key of `options` that is not among the valid ones. */
export function strayOptions(options: object, valid: readonly string[]): string[] {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    return [`The options are an object, which may have ${valid.join(', ')}; got ${JSON.stringify(options)}.`];
  return Object.keys(options)
    .filter((name) => !valid.includes(name))
    .map((name) => {
      const nearest = nearestName(name, valid);
      const { message } = InputError.unknown('option', name, valid);
      return nearest.isSlip ? `${message} Did you mean "${nearest.name}"?` : message;
    });
}

export function refuseStrayOptions(options: object, valid: readonly string[]): void {
  const [problem] = strayOptions(options, valid);
  if (problem) throw new InputError(problem);
}

import { bareName } from '../checks/nearest-name.ts';

/** How every file, dataset and model says "none of these". */
export const OUT_OF_SCOPE = 'out_of_scope';

/** The labels that always mean the same: Rasa's, nlp.js's and CLINC150's. `*` stands for any characters, or none. */
export const USUAL_UNKNOWN_LABELS: readonly string[] = [OUT_OF_SCOPE, 'out_of_scope/*', 'None', 'oos', 'nlu_fallback'];

/** The labels that training can tell from literal examples to be no intents. */
export type UnknownLabel = typeof OUT_OF_SCOPE | `out_of_scope/${string}` | 'None' | 'oos' | 'nlu_fallback';

/**
 * Whether a label is one of the usual ones for out of scope, or of the `added`. Letter case and separators do not count.
 *
 * @example
 * meansOutOfScope('Out of scope/weather'); // true
 */
export function meansOutOfScope(label: string, added: readonly string[] = []): boolean {
  return [...USUAL_UNKNOWN_LABELS, ...added].some((pattern) => matchesLabel(label, pattern));
}

/** Not a regular expression, which would backtrack over several stars. */
export function matchesLabel(given: string, pattern: string): boolean {
  const [label, [first, ...middle]] = [bareName(given), bareName(pattern).split('*')];
  const last = middle.pop();
  if (last === undefined) return label === first;
  let at = first.length;
  for (const part of middle) {
    const found = label.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return label.startsWith(first) && label.slice(at).endsWith(last);
}

/** The labels that usually mark out-of-scope examples: Rasa's, nlp.js's and CLINC150's. */
export const DEFAULT_UNKNOWN_LABELS: readonly string[] = [
  'out_of_scope',
  'out_of_scope/*',
  'None',
  'oos',
  'nlu_fallback',
];

/** The label for what an export marks as its fallback by other means than a usual name. */
export function fallbackLabel({ unknownLabels = [] }: { unknownLabels?: readonly string[] }): string {
  const [usual] = DEFAULT_UNKNOWN_LABELS;
  return matchesLabel(usual, unknownLabels) ? usual : (unknownLabels[0]?.replaceAll('*', 'fallback') ?? usual);
}

/**
 * Whether a label matches one of the patterns, in any letter case. `*` stands for any characters, or none.
 *
 * @example
 * matchesLabel('Out_Of_Scope/weather', DEFAULT_UNKNOWN_LABELS); // true
 */
export function matchesLabel(label: string, patterns: readonly string[]): boolean {
  return patterns.some((pattern) => matches(label.toLowerCase(), pattern.toLowerCase()));
}

/** Not a regular expression, which would backtrack over several stars. */
function matches(label: string, pattern: string): boolean {
  const [first, ...middle] = pattern.split('*');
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

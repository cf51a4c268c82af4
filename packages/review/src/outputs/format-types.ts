/** The first line of every such file, by which a later export knows that it may replace it. */
export const TYPES_HEADER = '// Written by "ood export --types". Do not edit.';

/** The intents as a TypeScript type, for `open<Intent>` and `load<Intent>`. */
export function formatTypes(labels: readonly string[]): string {
  return `${TYPES_HEADER}\nexport type Intent =\n${labels.map((label) => `  | ${JSON.stringify(label)}`).join('\n')};\n`;
}

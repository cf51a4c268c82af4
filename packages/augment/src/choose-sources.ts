import { hashOf } from '@ood/core';
import type { Example } from '@ood/data';

/** Filling takes time that grows with the square of a text's length. */
export const MAX_SOURCE_LENGTH = 300;

/**
 * At most `perClass` texts of each label, of two words or more and up to 300 characters. They are ranked by their hashes,
 * so a larger budget, another seed or another set of classes asks for the same texts again, and finds them in the cache.
 *
 * @example
 * chooseSources(await readExamples('intents.csv'), 10);
 */
export function chooseSources(examples: readonly Example[], perClass: number): string[] {
  const byLabel = new Map<string, Map<string, string>>();
  for (const { text, label } of examples) {
    if (text.length > MAX_SOURCE_LENGTH || !/\S\s+\S/.test(text)) continue;
    byLabel.set(label, (byLabel.get(label) ?? new Map<string, string>()).set(hashOf(text), text));
  }
  const chosen = [...byLabel.keys()].sort().flatMap((label) =>
    [...(byLabel.get(label) ?? [])]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .slice(0, perClass)
      .map(([, text]) => text),
  );
  return [...new Set(chosen)];
}

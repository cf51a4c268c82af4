import { lookalike } from '@ood/runtime/examples';

const wordsOf = (name: string): string[] =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/**
 * The labels that a name may be a misspelling of, as a whole or word by word.
 *
 * @example
 * speltLike('wether', ['get_weather', 'set_alarm']); // ['get_weather']
 */
export function speltLike(name: string, labels: readonly string[]): string[] {
  const wanted = wordsOf(name);
  const byWords = labels.filter((label) => {
    const words = wordsOf(label);
    // "topup" stands for two words of top_up_failed.
    const parts = [...words, ...words.slice(1).map((word, index) => words[index] + word)];
    return wanted.length > 0 && wanted.every((word) => parts.includes(word) || lookalike(word, parts) !== undefined);
  });
  const whole = lookalike(name, labels);
  return [...new Set(whole === undefined ? byWords : [whole, ...byWords])];
}

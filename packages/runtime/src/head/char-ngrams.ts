import { KeyNumbers } from './key-numbers.ts';

/** A sparse vector, with each key once. */
export interface Sparse {
  keys: Int32Array;
  values: Float32Array;
}

const [SHORTEST, LONGEST] = [3, 5];

/**
 * 1 + ln(count) of each run of 3 to 5 characters in a text's words, which are lower-cased and padded with a space.
 * A key is 30 bits of the run's FNV-1a hash. Stored models hold such keys, so the hash must never change.
 */
export function charNgrams(text: string): Sparse {
  const numbers = new KeyNumbers();
  const counts: number[] = [];
  for (const word of text.normalize('NFKC').toLowerCase().match(/\S+/g) ?? []) {
    const padded = ` ${word} `;
    for (let start = 0; start + SHORTEST <= padded.length; start++) {
      let hash = 0x811c9dc5;
      for (let end = start; end < Math.min(start + LONGEST, padded.length); end++) {
        hash = Math.imul(hash ^ padded.charCodeAt(end), 0x01000193);
        const key = (hash ^ (hash >>> 30)) & 0x3fffffff;
        if (end - start + 1 < SHORTEST) continue;
        const number = numbers.numberOf(key);
        if (number === counts.length) counts.push(1);
        else counts[number]++;
      }
    }
  }
  const values = new Float32Array(counts.length);
  for (let at = 0; at < counts.length; at++) values[at] = counts[at] === 1 ? 1 : 1 + Math.log(counts[at]);
  return { keys: numbers.keys.slice(0, numbers.size), values };
}

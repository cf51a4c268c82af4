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
  const counts = new Map<number, number>();
  for (const word of text.normalize('NFKC').toLowerCase().match(/\S+/g) ?? []) {
    const padded = ` ${word} `;
    for (let start = 0; start + SHORTEST <= padded.length; start++) {
      let hash = 0x811c9dc5;
      for (let end = start; end < Math.min(start + LONGEST, padded.length); end++) {
        hash = Math.imul(hash ^ padded.charCodeAt(end), 0x01000193);
        const key = (hash ^ (hash >>> 30)) & 0x3fffffff;
        if (end - start + 1 >= SHORTEST) counts.set(key, (counts.get(key) ?? 0) + 1);
      }
    }
  }
  const grams = { keys: new Int32Array(counts.size), values: new Float32Array(counts.size) };
  let at = 0;
  for (const [key, count] of counts) {
    grams.keys[at] = key;
    grams.values[at++] = 1 + Math.log(count);
  }
  return grams;
}

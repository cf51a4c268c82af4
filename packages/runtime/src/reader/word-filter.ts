// A Bloom filter, which holds a dictionary in a sixth of its size and takes about 1 in 300 other strings for a word.
// Stored models hold such filters, so the hashes must never change.
const BITS_A_WORD = 12;
const PROBES = 8;

/** Whether `visit` is true for each of a word's bits. */
function everyBit(word: string, filter: Uint8Array, visit: (byte: number, mask: number) => unknown): boolean {
  let [hash, stride] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < word.length; at++) {
    hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
    stride = Math.imul(stride ^ (stride >>> 15) ^ word.charCodeAt(at), 0x85ebca6b);
  }
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = ((hash + Math.imul(probe, stride)) >>> 1) % (8 * filter.length);
    if (!visit(bit >>> 3, 1 << (bit & 7))) return false;
  }
  return true;
}

export function toWordFilter(words: readonly string[]): Uint8Array {
  const filter = new Uint8Array(Math.ceil((words.length * BITS_A_WORD) / 8) | 1);
  for (const word of words) everyBit(word, filter, (byte, mask) => (filter[byte] |= mask));
  return filter;
}

export function hasWord(filter: Uint8Array, word: string): boolean {
  return everyBit(word, filter, (byte, mask) => filter[byte] & mask);
}

import { cleanText } from './clean-text.ts';

/** These do not survive a spreadsheet. */
const CONTROL = /(?!\s)\p{Cc}/gu;

/** Texts that differ only in letter case and spacing are one text, and have one key. An empty text's key is empty. */
export function textKey(text: string): string {
  return cleanText(text).text.normalize('NFKC').toLowerCase().replace(CONTROL, '').replace(/\s+/g, ' ').trim();
}

/** The FNV-1a hash of a text's key, by which a model knows a text without holding it. Stored models have these. */
export function fingerprint(text: string): number {
  const key = textKey(text);
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash;
}

export const fingerprints = (texts: readonly string[]): Int32Array => Int32Array.from(texts, fingerprint).sort();

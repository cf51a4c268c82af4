import { cleanText } from '@ood/runtime/internal';

/** Texts that differ only in letter case and spacing are one text, and have one key. An empty text's key is empty. */
export function textKey(text: string): string {
  return cleanText(text).text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
}

import { cleanText } from '@ood/runtime/internal';

/** These do not survive a spreadsheet. */
const CONTROL = /(?!\s)\p{Cc}/gu;

/** Texts that differ only in letter case and spacing are one text, and have one key. An empty text's key is empty. */
export function textKey(text: string): string {
  return cleanText(text).text.normalize('NFKC').toLowerCase().replace(CONTROL, '').replace(/\s+/g, ' ').trim();
}

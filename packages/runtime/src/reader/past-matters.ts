import type { Wording } from './wording.ts';

/** In characters. No sentence that a few words settle is longer. */
const LONGEST_LEAD = 400;

/** The text with spaces over what it takes back or calls settled, so that places in it stay. */
export function blankPastMatters(text: string, wording: Wording): string {
  let open = text;
  for (const pattern of [wording.takenBack, wording.settled]) {
    // `matchAll` copies the pattern, which costs more than the search.
    if (text.search(pattern) < 0) continue;
    for (const { 0: words, index } of text.matchAll(pattern)) {
      const sentences = text.slice(Math.max(0, index - LONGEST_LEAD), index).split(/(?<=[.!?] |\n)/);
      let lead = /[.!?] $|\n$/.test(sentences.at(-1) as string) ? '' : (sentences.pop() as string);
      // "That got sorted" speaks of the sentence before.
      if (/^(?:but )?(?:that|this|it)? ?(?:has )?$/i.test(lead) && !/^(?:i|we|you) /i.test(words))
        lead = (sentences.pop() ?? '') + lead;
      const [start, end] = [index - lead.length, index + words.length];
      const clause = lead.split(/,| but /).pop() + words;
      if (pattern === wording.settled && (wording.stillOpen.test(clause) || text[end] === '?')) continue;
      open = open.slice(0, start) + ' '.repeat(end - start) + open.slice(end);
    }
  }
  return open;
}

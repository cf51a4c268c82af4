// RE2 never backtracks, so no pattern and no text can make a match take long.
import { InputError } from '@ood/core/errors';
import { RE2JS } from 're2js';
import type { Matcher, Reading } from './match.ts';

/** A match takes time in proportion to this size, which a repeat such as {1,50} multiplies. */
const LARGEST_PROGRAM = 1000;
/** Each search may read to the text's end, so their number is bounded too. */
const MOST_SEARCHES = 50;
const NOT_WORD = '[^\\pN\\p{Latin}\\p{Cyrillic}\\p{Greek}\\p{Arabic}\\p{Hebrew}]';

export function matchPattern(pattern: string, slot: string): Matcher {
  const refuse = (reason: string): never => {
    throw new InputError(`The pattern of the slot ${JSON.stringify(slot)} ${reason}`);
  };
  // Anchors are written to mean "the whole value", which holds anyway.
  const bare = pattern.replace(/^\^|(?<!\\)\$$/g, '');
  let own: RE2JS;
  try {
    own = RE2JS.compile(bare);
  } catch (error) {
    return refuse(
      `cannot be used: ${(error as Error).message}. It is in RE2's syntax, which has no lookaround and no backreferences.`,
    );
  }
  if (own.programSize() > LARGEST_PROGRAM)
    refuse('is too large. Write + in place of a long repeat, or list the values.');
  if (own.matches('')) refuse('matches an empty text. Write + in place of *.');
  const inText = RE2JS.compile(`(?:^|${NOT_WORD})(${bare})(?:$|${NOT_WORD})`, RE2JS.LONGEST_MATCH);

  return (text) => {
    const search = inText.matcher(text);
    const found: Reading[] = [];
    for (
      let [from, searches] = [0, 0];
      searches < MOST_SEARCHES && from < text.length && search.find(from);
      searches++
    ) {
      const [start, end] = [search.start(1), search.end(1)];
      if (end > start) found.push({ start, end, value: text.slice(start, end) });
      from = Math.max(end, from + 1);
    }
    return found;
  };
}

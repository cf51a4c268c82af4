import { type Example, isUsersMessage } from '../examples/example.ts';
import { exampleForm, type ReaderData } from './reader.ts';
import { hasWord, toWordFilter } from './word-filter.ts';
import { unpackWords, wordsOf } from './words.ts';

/**
 * A word outside the dictionary that only users' messages have may be someone's name. The reader then lists it nowhere,
 * and so never mends a text towards it. A filter alone keeps it from being taken for a slip.
 */
export function withoutPrivateWords(reader: ReaderData, examples: readonly Example[]): ReaderData {
  const wordsIn = (fromUsers: boolean): string[] =>
    examples.flatMap(({ text, origin }) =>
      isUsersMessage(origin) === fromUsers ? wordsOf(exampleForm(text, reader)) : [],
    );
  const { spelling, request } = reader;
  const hidden = new Set(
    wordsIn(true).filter((word) => !(spelling?.dictionary && hasWord(spelling.dictionary.filter, word))),
  );
  if (hidden.size > 0) for (const word of wordsIn(false)) hidden.delete(word);
  if (hidden.size === 0) return reader;
  const open = (words: string): string =>
    unpackWords(words)
      .filter((word) => !hidden.has(word))
      .join(' ');
  return {
    ...reader,
    words: open(reader.words),
    unlisted: toWordFilter([...hidden]),
    spelling: spelling && { ...spelling, capitalised: open(spelling.capitalised) },
    request: request && { ...request, politeWords: open(request.politeWords), cueWords: open(request.cueWords) },
  };
}

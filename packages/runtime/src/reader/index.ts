export { findRefusal, NEGATION } from './find-refusal.ts';
export { exampleForm, openReader, type Reader, type ReaderData } from './reader.ts';
export { UNDOES } from './refusal.ts';
export { charactersOf } from './unreadable.ts';
export { toWordFilter } from './word-filter.ts';
export { WORD, wordsOf } from './words.ts';

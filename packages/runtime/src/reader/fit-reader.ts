import type { Encoder } from '../encoder/encoder.ts';
import type { TrainingData } from '../examples/example.ts';
import { type Dictionary, isMostlyEnglish } from './dictionary.ts';
import { findRefusal, NEGATION } from './find-refusal.ts';
import { fitRequest } from './fit-request.ts';
import { exampleForm, type ReaderData } from './reader.ts';
import { UNDOES } from './refusal.ts';
import { charactersOf } from './unreadable.ts';
import { WORD, wordsOf } from './words.ts';

/** The reader's steps, each with what its switch says in the docs. */
export const READER_STEPS = {
  normalForm: 'Whether texts are put in one Unicode normal form',
  unreadable: 'Whether emoji and scripts that the encoder cannot read count for nothing',
  spelling: 'Whether slips in spelling are mended',
  request: 'Whether greetings, thanks, signatures and quoted replies are set aside',
  refusal: 'Whether a text that refuses an intent is rejected',
};

export type ReaderOptions = Record<keyof typeof READER_STEPS, boolean>;

/** What each step of the reader needs to know of the examples. */
export async function fitReader(
  given: TrainingData,
  options: ReaderOptions,
  { encoder, dictionary }: { encoder: Pick<Encoder, 'embed'>; dictionary: Dictionary | null },
): Promise<ReaderData> {
  const rows = given.rows.map((row) => ({ ...row, text: exampleForm(row.text, options) }));
  const valid = rows.map(({ text }) => text);
  const texts = [...valid, ...given.negatives.map((text) => exampleForm(text, options))];
  const inEnglish = dictionary !== null && isMostlyEnglish(valid, dictionary);
  return {
    normalForm: options.normalForm,
    // Sorted, the list keeps no trace of a sentence.
    words: options.spelling || options.request ? [...new Set(texts.flatMap(wordsOf))].sort().join(' ') : '',
    unlisted: null,
    unreadable: options.unreadable ? { characters: [...new Set(texts.flatMap(charactersOf))].sort().join('') } : null,
    spelling: options.spelling
      ? { capitalised: capitalisedWords(texts), dictionary: inEnglish ? dictionary : null }
      : null,
    request: options.request ? await fitRequest({ ...given, rows }, inEnglish, encoder) : null,
    refusal: options.refusal ? fitRefusal({ ...given, rows }) : null,
  };
}

function fitRefusal({ rows, labels }: TrainingData): ReaderData['refusal'] {
  const examples = labels.map((): string[] => []);
  for (const { text, label } of rows) examples[label].push(text);
  const share = (texts: string[], pattern: RegExp): number =>
    texts.filter((text) => pattern.test(text)).length / texts.length;
  const intents = (isOne: (texts: string[]) => boolean): number[] =>
    examples.flatMap((texts, label) => (isOne(texts) ? [label] : []));
  return {
    refusing: intents((texts) => share(texts, NEGATION) >= 0.5 || texts.some((text) => findRefusal(text)?.rest === '')),
    undoing: intents((texts) => share(texts, UNDOES) >= 0.25),
  };
}

/** Those with a capital inside a text. */
function capitalisedWords(texts: readonly string[]): string {
  const words = texts.flatMap((text) => text.match(WORD)?.slice(1) ?? []).filter((word) => /^\p{Lu}\p{Ll}/u.test(word));
  return [...new Set(words.flatMap(wordsOf))].sort().join(' ');
}

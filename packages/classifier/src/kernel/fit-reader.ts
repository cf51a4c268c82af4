import type { OptionsOf, TrainingData } from '@ood/models/method';
import type { Encoder } from '@ood/runtime/encoder';
import {
  charactersOf,
  exampleForm,
  findRefusal,
  NEGATION,
  type ReaderData,
  toWordFilter,
  UNDOES,
  WORD,
  wordsOf,
} from '@ood/runtime/internal';
import { z } from 'zod';
import { englishWords, isMostlyEnglish } from './english.ts';
import { fitRequest } from './fit-request.ts';

const step = (description: string) => z.boolean().default(true).describe(description);

export const readerOptions = {
  normalForm: step('Whether texts are put in one Unicode normal form'),
  unreadable: step('Whether emoji and scripts that the encoder cannot read count for nothing'),
  spelling: step('Whether slips in spelling are mended'),
  request: step('Whether greetings, thanks, signatures and quoted replies are set aside'),
  refusal: step('Whether a text that refuses an intent is rejected'),
};

type Spelling = NonNullable<ReaderData['spelling']>;

/** What each step of the reader needs to know of the examples. */
export async function fitReader(
  given: TrainingData,
  options: OptionsOf<typeof readerOptions>,
  encoder: Pick<Encoder, 'embed'>,
): Promise<ReaderData> {
  const rows = given.rows.map((row) => ({ ...row, text: exampleForm(row.text, options) }));
  const valid = rows.map(({ text }) => text);
  const texts = [...valid, ...given.negatives.map((text) => exampleForm(text, options))];
  const inEnglish = isMostlyEnglish(valid);
  return {
    normalForm: options.normalForm,
    // Sorted, the list keeps no trace of a sentence.
    words: options.spelling || options.request ? [...new Set(texts.flatMap(wordsOf))].sort().join(' ') : '',
    unreadable: options.unreadable ? { characters: [...new Set(texts.flatMap(charactersOf))].sort().join('') } : null,
    spelling: options.spelling
      ? { capitalised: capitalisedWords(texts), dictionary: inEnglish ? dictionary() : null }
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

/** SCOWL's lists here have no apostrophes. */
const CONTRACTIONS =
  "don't doesn't didn't isn't aren't wasn't weren't hasn't haven't hadn't couldn't wouldn't shouldn't i've you're you've they're that's what's where's there's";

let english: Spelling['dictionary'] = null;

function dictionary(): Spelling['dictionary'] {
  english ??= {
    filter: toWordFilter(englishWords(10, 20, 35, 40, 50, 55, 60).map((word) => word.toLowerCase())),
    common: [`${CONTRACTIONS} ${englishWords(10).join(' ')}`, englishWords(20).join(' ')],
  };
  return english;
}

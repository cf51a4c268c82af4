import type { Encoder } from '../encoder/encoder.ts';
import { isUsersMessage, type TrainingData } from '../examples/example.ts';
import { fitSeveral } from '../requests/fit-several.ts';
import type { Dictionary } from './dictionary.ts';
import { findRefusal, NEGATION } from './find-refusal.ts';
import { fitMood } from './fit-mood.ts';
import { fitOpposites } from './fit-opposites.ts';
import { fitRequest } from './fit-request.ts';
import { fitSmallTalk } from './fit-small-talk.ts';
import { fitValues } from './fit-values.ts';
import { PATTERNS } from './patterns.ts';
import { exampleForm, type ReaderData } from './reader.ts';
import { UNDOES } from './refusal.ts';
import { charactersOf } from './unreadable.ts';
import { hasWord } from './word-filter.ts';
import { storeWording } from './wording.ts';
import { WORD, wordsOf } from './words.ts';

/** The reader's steps, each with what its switch says in the docs. */
export const READER_STEPS = {
  normalForm: 'Whether texts are put in one Unicode normal form',
  unreadable: 'Whether emoji and scripts that the encoder cannot read count for nothing',
  spelling: 'Whether slips in spelling are mended',
  request: 'Whether greetings, thanks, signatures and quoted replies are set aside',
  refusal: 'Whether a text that refuses an intent is rejected',
  smallTalk: 'Whether yes, no, not sure and other small talk go only to intents that were trained on their kind',
  values: 'Whether names, numbers and codes are kept from deciding the intent',
  opposites: 'Whether the opposite of an action is kept from being taken for it',
  questions: 'Whether a question or a report is kept from being taken for a command',
  several: 'Whether a message is searched for several requests',
};

export type ReaderOptions = Record<keyof typeof READER_STEPS, boolean>;

/** What each step of the reader needs to know of the examples. `english` is the dictionary, if they are in English. */
export async function fitReader(
  given: TrainingData,
  options: ReaderOptions,
  { encoder, english }: { encoder: Pick<Encoder, 'embed'>; english: Dictionary | null },
): Promise<ReaderData> {
  const form = { normalForm: options.normalForm, values: null };
  const rows = given.rows.map((row) => ({ ...row, text: exampleForm(row.text, form) }));
  const texts = [...rows.map(({ text }) => text), ...given.negatives.map((text) => exampleForm(text, form))];
  const byIntent = (some: typeof rows): string[][] => {
    const own = given.labels.map((): string[] => []);
    for (const { text, label } of some) own[label].push(text);
    return own;
  };
  const examples = byIntent(rows);
  // What only users' messages have may be private.
  const owners = byIntent(rows.filter((_, at) => !isUsersMessage(given.origins.get(given.rows[at].text))));
  const ownersWords = new Set(owners.flat().flatMap(wordsOf));
  const isListable = (word: string): boolean =>
    ownersWords.has(word) || (english !== null && hasWord(english.filter, word));
  const request = options.request ? await fitRequest({ ...given, rows }, english !== null, encoder) : null;
  const smallTalk = english && fitSmallTalk(examples, given.labels, isListable);
  return {
    normalForm: options.normalForm,
    // Sorted, the list keeps no trace of a sentence.
    words: options.spelling || options.request ? [...new Set(texts.flatMap(wordsOf))].sort().join(' ') : '',
    unlisted: null,
    wording: storeWording(PATTERNS),
    unreadable: options.unreadable ? { characters: [...new Set(texts.flatMap(charactersOf))].sort().join('') } : null,
    spelling: options.spelling ? { capitalised: capitalisedWords(texts), dictionary: english, wary: true } : null,
    request,
    refusal: options.refusal ? fitRefusal(examples) : null,
    smallTalk: options.smallTalk ? smallTalk : null,
    values: options.values ? await fitValues(owners, given.labels, { dictionary: english, encoder }) : null,
    opposites: options.opposites && english ? fitOpposites(examples, given.labels, english) : null,
    questions: options.questions && english ? fitMood(examples, given.labels, english) : null,
    several: options.several ? fitSeveral(request, smallTalk) : null,
  };
}

/** Words that report a fault without a negation. */
const FAULT = /\b(?:down|broken|missing|lost|fail\w*|error|dead|slow|stopped|keeps|outage|problem|issue|where)\b/i;

function fitRefusal(examples: string[][]): ReaderData['refusal'] {
  const share = (texts: string[], pattern: RegExp): number =>
    texts.filter((text) => pattern.test(text)).length / texts.length;
  const intents = (isOne: (texts: string[]) => boolean): number[] =>
    examples.flatMap((texts, label) => (isOne(texts) ? [label] : []));
  return {
    refusing: intents(
      (texts) =>
        share(texts, NEGATION) >= 0.5 ||
        texts.some((text) => findRefusal(text, { wording: PATTERNS, mayBeFault: true })?.rest === ''),
    ),
    undoing: intents((texts) => share(texts, UNDOES) >= 0.25),
    faults: intents((texts) => share(texts, NEGATION) + share(texts, FAULT) >= 0.15),
  };
}

/** Those with a capital inside a text. */
function capitalisedWords(texts: readonly string[]): string {
  const words = texts.flatMap((text) => text.match(WORD)?.slice(1) ?? []).filter((word) => /^\p{Lu}\p{Ll}/u.test(word));
  return [...new Set(words.flatMap(wordsOf))].sort().join(' ');
}

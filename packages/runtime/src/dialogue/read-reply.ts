// Reads an answer to "Are you sure?" by its opening phrases. What follows them can only make a yes less sure.
import type { Verdict } from '../policy/decide.ts';
import { splitWords } from '../slots/split-words.ts';
import { ASKING, DOUBTS, type Meaning, PHRASES, POINTING } from './reply-phrases.ts';

/** With "don't" as one word, and "yesss" as "yess". */
const formsOf = (text: string): string[] =>
  splitWords(
    text
      .replace(/(?<=\p{L})['’ʼ`´](?=\p{L})|[\p{Emoji_Modifier}]|\ufe0f/gu, '')
      .replace(/(?<=\p{L})-(?=\p{L})/gu, ' ')
      .replace(/(\p{L})\1{2,}/gu, '$1$1'),
  ).map(({ form }) => form);

export const setOf = (list: string): Set<string> => new Set(list.split(',').map((phrase) => formsOf(phrase).join(' ')));

const MEANINGS = new Map(
  Object.entries(PHRASES).flatMap(([meaning, list]) =>
    [...setOf(list)].map((phrase) => [phrase, meaning as Meaning] as const),
  ),
);
const [doubts, pointing, asking] = [DOUBTS, POINTING, ASKING].map(setOf);
const LONGEST_PHRASE = 6;
/** More words after a yes are a message of their own, which may say anything. */
const LONGEST_REST = 10;
const ASSENT = /\b(?:yes+|yeah?|yep|yup)\b/i;
const PAUSE = /^[\p{P}~]$/u;

interface Opening {
  meanings: Meaning[];
  /** The words after the phrases, without punctuation. */
  rest: string[];
  /** Whether the rest runs on from the last phrase, as in "no parcel came" and "correct my address". */
  runsOn: boolean;
}

function readOpening(forms: readonly string[]): Opening {
  const meanings: Meaning[] = [];
  let [at, runsOn] = [0, false];
  while (at < forms.length) {
    let length = Math.min(LONGEST_PHRASE, forms.length - at);
    while (length > 0 && !MEANINGS.has(forms.slice(at, at + length).join(' '))) length--;
    if (length === 0 && !PAUSE.test(forms[at])) break;
    const meaning = MEANINGS.get(forms.slice(at, at + length).join(' '));
    if (meaning && meaning !== 'filler') meanings.push(meaning);
    runsOn = meaning !== undefined && meaning !== 'filler';
    at += length || 1;
  }
  const rest = forms.slice(at).filter((form) => !PAUSE.test(form));
  while (MEANINGS.get(rest.at(-1) ?? '') === 'filler') rest.pop();
  return { meanings, rest, runsOn };
}

/** Whether it is only courtesies and words of reply, and so holds no value. */
export const isOnlyReply = (text: string): boolean => readOpening(formsOf(text)).rest.length === 0;

/** `isRequest` says that the model found an intent in the text, which then holds unless the text plainly replies. */
export function readReply(text: string, isRequest: boolean): Verdict['reply'] {
  const letter = /^\s*([yn])[\s.!]*$/i.exec(text)?.[1].toLowerCase();
  if (letter) return letter === 'y' ? 'yes' : 'no';
  const { meanings, rest, runsOn } = readOpening(formsOf(text));
  const has = (meaning: Meaning): boolean => meanings.includes(meaning);
  const isQuestion = /[?？¿؟]/.test(text);
  const asks = rest[0] === 'do' ? /^(?:you|i|we)$/.test(rest[1]) : asking.has(rest[0]);
  const points = rest.some((word) => pointing.has(word)) && !asks;
  const asksMore = rest.length > 0 && (isQuestion || asks || rest.includes('instead') || rest.includes('also'));
  const unclear = isRequest && rest.length > 0 && (asksMore || !points) ? null : 'unsure';

  // "Keep the order" and "I don't want it" ask for nothing new.
  if (meanings.length === 0)
    return !isQuestion && (rest[0] === 'keep' || rest[0] === 'leave') && !isRequest ? 'no' : null;
  if (has('no')) {
    if (has('yes') || (has('unsure') && meanings.at(-1) !== 'no')) return unclear;
    const holdsBack = rest.some((word) => doubts.has(word)) || points || /\b(?:don.?t|do not)\b/i.test(text);
    return isRequest && rest.length > 0 && (asksMore || (runsOn && !holdsBack && /^\W*no\b/i.test(text))) ? null : 'no';
  }
  if (has('unsure')) return isRequest && asksMore ? null : 'unsure';
  if (rest.length === 0) return isQuestion ? 'unsure' : 'yes';
  // Where words are not parted, or are symbols, there is no telling what they do to a yes.
  const isPlain =
    rest.length <= LONGEST_REST && rest.every((word) => /^[a-z\d$€£@.,:/+_-]+$/.test(word) && !doubts.has(word));
  if (asksMore || !isPlain) return has('yes') ? unclear : null;
  // Only a plain word of assent can run on, as in "yes cancel it". "Sure hope not" and "do it tomorrow" are none.
  if (has('yes')) return runsOn && !ASSENT.test(text) && !pointing.has(rest.at(-1) as string) ? unclear : 'yes';
  return (!runsOn || /^\W*(?:ok|okay|alright)\b/i.test(text)) && pointing.has(rest.at(-1) as string) && rest.length <= 3
    ? 'yes'
    : null;
}

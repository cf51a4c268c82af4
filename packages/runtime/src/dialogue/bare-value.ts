// Reads an answer to a question such as "Which order?".

import { hasWord } from '../reader/word-filter.ts';
import type { SlotFinder } from '../slots/find-slots.ts';
import { matchNumbers } from '../slots/match-numbers.ts';
import type { FoundSlot, Span } from '../slots/slot-data.ts';
import { longerFirst, overlap, splitWords } from '../slots/split-words.ts';
import { isOnlyReply, readReply, setOf } from './read-reply.ts';
import { AROUND_VALUE, ASKING, DOUBTS } from './reply-phrases.ts';

const [around, asking, doubts] = [AROUND_VALUE, ASKING, DOUBTS].map(setOf);
const SMALL_TALK = setOf(
  'huh, eh, lol, bye, goodbye, morning, stop, cancel, quit, none, pardon, lost, forgot, remember, know',
);

export interface Answer {
  value: FoundSlot;
  /** Whether the text says nothing else, as in "it's order 48213". */
  isBare: boolean;
}

/** What the model made of a text before it knew the question. */
interface Guess {
  /** Its likeliest intent, and its slots under that. */
  intent: number;
  found: readonly FoundSlot[];
  isRequest: boolean;
  now?: Date;
}

/** The value that a text gives for the slot that was asked for. */
export function findAnswer(
  text: string,
  slot: number,
  finder: SlotFinder,
  { intent, found, isRequest, now }: Guess,
): Answer | undefined {
  const { name, declared, hasDigits, intents, isOpen } = finder.data.slots[slot];
  const message = finder.read(text, text, now);
  const named = splitWords(name.replace(/[\W_]+/g, ' ')).map(({ form }) => form);
  const said = message.words.filter(
    ({ form }) => /[\p{L}\p{N}]/u.test(form) && !around.has(form) && !named.includes(form),
  );
  const answer = (span: Span): Answer => ({
    value: finder.describe(message, span, now),
    isBare: said.every((word) => overlap(word, span)),
  });
  const own = (spans: Span[]): Span[] => spans.filter((span) => span.slot === slot).sort(longerFirst);

  const matches = own(message.matches);
  const tagged = found.filter((other) => other.name === name).map(({ start, end }) => ({ slot, start, end }));
  // Of two values, as in "not 48213 but 48214", a guess may be the wrong one.
  const isDenied = said.some(({ form }) => doubts.has(form));
  if (matches.length === 1 && (!isDenied || answer(matches[0]).isBare)) return answer(matches[0]);
  if (matches.length > 0) return undefined;
  const [known] = own(finder.known(message));
  if (known && answer(known).isBare) return answer(known);
  if (said.length === 0 || isOnlyReply(text)) return undefined;

  const whole = { slot, start: said[0].start, end: (said.at(-1) as (typeof said)[0]).end };
  if (/[\p{Sc}#]/u.test(text[whole.start - 1] ?? '')) whole.start--;
  if (declared?.type === 'amount') {
    const [number] = matchNumbers(text, message.words).filter((other) => overlap(other, whole));
    const isOneNumber = number?.start === whole.start && number.end === whole.end;
    return isOneNumber ? answer(whole) : undefined;
  }
  // Only marks can show that a declared slot has other values too.
  if (declared && !(isOpen || (declared.values && intents.length > 0))) return undefined;
  if (declared?.type) return undefined;
  if (hasDigits) {
    const numbers = said.filter(({ form }) => /\p{N}/u.test(form));
    if (numbers.length !== 1 || isDenied) return undefined;
    return said.length === 1
      ? answer(whole)
      : answer(tagged[0] ?? { slot, start: numbers[0].start, end: numbers[0].end });
  }
  if (tagged.length === 1 && answer(tagged[0]).isBare) return answer(tagged[0]);
  // "In two weeks" and an address are some other slot's. One plain word, such as "April", may be a name too.
  const isOthers = message.matches.some(
    (match) =>
      finder.data.slots[match.slot].declared?.type !== 'number' &&
      !finder.data.slots[match.slot].declared?.values &&
      answer(match).isBare,
  );
  if (isOthers && !/^\p{L}+$/u.test(text.slice(whole.start, whole.end))) return undefined;
  // "Leipzig" is close to the intent whose examples name cities, but has none of the words that ask for it.
  const isOnlyValue =
    intents.includes(intent) && said.every((word) => !hasWord(finder.data.values.vocabulary, word.form));
  const isTalk =
    isDenied ||
    asking.has(message.words[0].form) ||
    said.some(({ form }) => SMALL_TALK.has(form)) ||
    readReply(text, false) === 'unsure';
  return (isRequest && !isOnlyValue) || isTalk || said.length > finder.data.longest ? undefined : answer(whole);
}

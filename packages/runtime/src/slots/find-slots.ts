import type { TokenVectors } from '../encoder/encoder.ts';
import { alignWords } from './align-words.ts';
import { findKnown } from './known-phrases.ts';
import type { Match } from './match.ts';
import { type MatchDeclared, openMatchers } from './match-declared.ts';
import { settleSpans } from './settle-spans.ts';
import type { FoundSlot, SlotData, Span } from './slot-data.ts';
import { inWords, overlap, phraseKey, splitWords, type Word } from './split-words.ts';
import { openTagger, placesOf } from './tagger.ts';
import { wordFeatures } from './word-features.ts';
import { wordVectors } from './word-vectors.ts';

/** A text with all that can be said of it before its intent is known. Every span is in characters of `text`. */
export interface Message {
  text: string;
  /** What the reader scored. */
  readAs: string;
  /** The words of `readAs`, at their places in `text`. */
  words: Word[];
  /** All the words of `text`. */
  given: Word[];
  matches: Match[];
}

export interface SlotFinder {
  data: SlotData;
  matchDeclared: MatchDeclared;
  read(text: string, readAs?: string, now?: Date): Message;
  /** The phrases that examples mark. */
  known(message: Message): Span[];
  find(message: Message, intent: number, tokensOf: (text: string) => Promise<TokenVectors>): Promise<Span[]>;
  describe(message: Message, span: Span, now?: Date): FoundSlot;
}

const inCharacters = ({ slot, start, end }: Span, words: readonly Word[]): Span => ({
  slot,
  start: words[start].start,
  end: words[end - 1].end,
});

/** A span takes the rest of a word with hyphens, as in "Jean-Luc", unless that is another span's, as in "London-Paris". */
export function withWholeWords(spans: readonly Span[], words: readonly Word[]): Span[] {
  const joins = (at: number): boolean =>
    words[at]?.form === '-' && words[at - 1]?.end === words[at].start && words[at + 1]?.start === words[at].end;
  const whole: Span[] = [];
  for (let [at, { slot, start, end }] of spans.entries()) {
    while (joins(start - 1) && start - 2 >= (whole.at(-1)?.end ?? 0)) start -= 2;
    while (joins(end) && end + 2 <= (spans[at + 1]?.start ?? words.length)) end += 2;
    whole.push({ slot, start, end });
  }
  return whole;
}

export async function openSlotFinder(data: SlotData): Promise<SlotFinder> {
  const { slots, marked, longest, tagger } = data;
  const tag = tagger && openTagger(tagger, slots, longest);
  const matchDeclared = await openMatchers(slots);
  const { matchNumbers } = slots.some(({ declared }) => declared?.type === 'amount')
    ? await import('./match-numbers.ts')
    : {};
  const synonyms = new Map(data.synonyms.map(([slot, key, value]) => [`${slot} ${key}`, value]));
  const slotsOf: number[][] = [];
  for (const [slot, { intents }] of slots.entries())
    for (const intent of intents) slotsOf[intent] = [...(slotsOf[intent] ?? []), slot];

  function read(text: string, readAs = text, now?: Date): Message {
    const given = splitWords(text);
    if (readAs === text) return { text, readAs, words: given, given, matches: matchDeclared(text, given, now) };
    const words = alignWords(splitWords(readAs), given);
    const matches = matchDeclared(text, given, now);
    // A listed value counts also where its spelling was mended.
    const mended = slots.some(({ declared }) => declared?.values) ? matchDeclared(text, words, now) : [];
    const isNew = (match: Match): boolean =>
      slots[match.slot].declared?.values !== undefined &&
      match.end > match.start &&
      !matches.some((other) => overlap(other, match));
    return { text, readAs, words, given, matches: [...matches, ...mended.filter(isNew)] };
  }

  function learnt(words: Word[], tokens: TokenVectors, matches: Match[], intent: number): Span[] {
    if (!tagger || !tag) return [];
    const matched = matches.map((match) => inWords(match, words));
    const keys = wordFeatures({ words, intent, known: findKnown(words, marked, longest), matched });
    const sentence = { vectors: wordVectors(words, tokens), features: placesOf(tagger, keys), slots: slotsOf[intent] };
    return withWholeWords(tag(sentence), words)
      .map((span) => inCharacters(span, words))
      .filter(({ start, end }, at, all) => end > start && !(at > 0 && start < all[at - 1].end));
  }

  return {
    data,
    matchDeclared,
    read,
    known: ({ words }) => findKnown(words, marked, longest).map((span) => inCharacters(span, words)),
    async find({ text, readAs, words, given, matches }, intent, tokensOf) {
      if (!slotsOf[intent]) return settleSpans(text, [], matches, slots, intent);
      const tagged = learnt(words, await tokensOf(readAs), matches, intent);
      // "It is about order 48213" may have been set aside. A name in a greeting is no slot, but a number or a marked phrase may be.
      const aside = words === given ? [] : given.filter((word) => !words.some((other) => overlap(other, word)));
      const telling = [
        ...aside.filter(({ form }) => /\p{N}/u.test(form)),
        ...findKnown(aside, marked, longest).map((span) => inCharacters(span, aside)),
      ];
      const more = telling.length > 0 ? learnt(given, await tokensOf(text), matches, intent) : [];
      const isNew = (span: Span): boolean =>
        telling.some((part) => overlap(part, span)) &&
        !tagged.some((other) => other.slot === span.slot || overlap(other, span));
      return settleSpans(text, [...tagged, ...more.filter(isNew)], matches, slots, intent);
    },
    describe({ text, matches }, span, now) {
      const { slot, start, end } = span;
      const { name, declared } = slots[slot];
      const words = text.slice(start, end);
      const own = (match: Match): boolean => match.slot === slot;
      // Some words have a value only by themselves, as the "20" of "refund 20".
      const match =
        matches.find((other) => own(other) && overlap(other, span)) ??
        (declared?.type && matchDeclared(words, splitWords(words), now).find(own)) ??
        (declared?.type === 'amount' ? matchNumbers?.(words, splitWords(words))[0] : undefined);
      const synonym = synonyms.size > 0 ? synonyms.get(`${slot} ${phraseKey(words)}`) : undefined;
      const value = match?.value ?? synonym ?? (declared?.type ? null : words);
      return { name, text: words, value, ...(match?.currency && { currency: match.currency }), start, end };
    },
  };
}

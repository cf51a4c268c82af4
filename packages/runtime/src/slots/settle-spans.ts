// Joins what the tagger found with what the declared slots match. All spans are in characters.
import type { Match } from './match.ts';
import type { Span, StoredSlot } from './slot-data.ts';
import { overlap, withoutOverlaps } from './split-words.ts';

/** "On", "am" or "el", and not "next". */
const PREPOSITION = /^(?:\p{L}{1,3}\s+)*$/u;

export function settleSpans(
  text: string,
  tagged: readonly Span[],
  matches: readonly Match[],
  slots: readonly StoredSlot[],
  intent: number,
): Span[] {
  const learnt = tagged.flatMap((span): Span[] => {
    const { declared, isOpen } = slots[span.slot];
    const own = matches.filter((match) => match.slot === span.slot && overlap(match, span));
    if (own.length === 0) return !declared || declared.values || isOpen ? [span] : [];
    // The examples may mark "Friday" where the library reads "on Friday". "Red blender" is no more than its listed part.
    const isEnding = own.length === 1 && own[0].start <= span.start && span.end === own[0].end;
    return declared?.type === 'date' && isEnding && PREPOSITION.test(text.slice(own[0].start, span.start))
      ? [span]
      : own;
  });

  // The 20 of "$20" is no number of its own.
  const isPart = (match: Match): boolean =>
    matches.some(
      (other) =>
        other.start <= match.start && match.end <= other.end && other.end - other.start > match.end - match.start,
    );
  const unchosen = matches.filter((match) => {
    const { declared, intents, isChosen } = slots[match.slot];
    if (intents.includes(intent))
      return !isChosen && !(declared?.type && learnt.some(({ slot }) => slot === match.slot)) && !isPart(match);
    if (intents.length === 0) return true;
    // Where the intent marks a slot of the same kind, that one has decided. Any message may hold a number.
    const kind = JSON.stringify(declared);
    return (
      declared?.type !== 'number' &&
      !slots.some((other) => other.intents.includes(intent) && JSON.stringify(other.declared) === kind)
    );
  });

  // A match is surer than a guess at words that were never listed.
  const isMatched = (span: Span): boolean => matches.some((match) => match.slot === span.slot && overlap(match, span));
  const isGuess = (span: Span): boolean => slots[span.slot].declared !== null && !isMatched(span);
  const sure = learnt.filter(
    (span) =>
      !isGuess(span) &&
      (slots[span.slot].declared ||
        !unchosen.some(
          (match) => match.start === span.start && match.end === span.end && !slots[match.slot].declared?.type,
        )),
  );
  return withoutOverlaps([...sure, ...unchosen, ...learnt])
    .map(({ slot, start, end }) => ({ slot, start, end }))
    .sort((a, b) => a.start - b.start);
}

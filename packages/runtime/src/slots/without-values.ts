// A slot's value must not decide the intent. "Where is my blender" is far from "where is my order" only for its product.

import type { Encoder } from '../encoder/encoder.ts';
import { rowOf, rowsOf } from '../math/matrix.ts';
import { argMax, dot } from '../math/vector.ts';
import type { Score, Scorer } from '../model/score.ts';
import { hasWord } from '../reader/word-filter.ts';
import type { Message, SlotFinder } from './find-slots.ts';
import type { SlotData, Span } from './slot-data.ts';
import { longerFirst, overlap, withoutOverlaps } from './split-words.ts';

/** A text with more new words than this is not one request with a new value. */
const MOST_NEW_WORDS = 3;

/**
 * A message's values: the declared slots' matches, the phrases that examples mark, and the words that are more like a
 * slot's values than like any other kind of thing. `found` are its slots under its likeliest intent.
 */
export async function findValues(
  message: Message,
  found: readonly Span[],
  { data, known }: SlotFinder,
  encoder: Pick<Encoder, 'embed'>,
): Promise<Span[]> {
  const { text, words, matches } = message;
  const { slots, values } = data;
  const listed = [...matches.filter(({ slot }) => slots[slot].declared?.type !== 'number'), ...known(message)];
  const wordsOf = ({ start, end }: Span): string => text.slice(start, end);
  const isSure = (span: Span): boolean =>
    listed.some(({ start, end }) => start === span.start && end === span.end) ||
    (slots[span.slot].hasDigits && /^\S*\p{N}\S*$/u.test(wordsOf(span)));
  const sure = withoutOverlaps([...found.filter(isSure), ...listed.sort(longerFirst)]);

  // With few marks the tagger misses a value, which then shows as a run of words that no example has.
  const fresh = words.filter(
    (word) =>
      /\p{L}/u.test(word.form) && !hasWord(values.vocabulary, word.form) && !sure.some((span) => overlap(span, word)),
  );
  const isRun =
    fresh.length > 0 &&
    fresh.length <= MOST_NEW_WORDS &&
    words[words.indexOf(fresh[0]) + fresh.length - 1] === fresh.at(-1);
  const run = isRun ? [{ slot: -1, start: fresh[0].start, end: fresh[fresh.length - 1].end }] : [];
  const guessed = withoutOverlaps([
    ...found.filter((span) => !isSure(span) && values.standIns[span.slot].length > 0),
    ...run,
  ]);
  if (guessed.length === 0 || values.standIns.every(({ length }) => length === 0)) return sure;

  const { vectors } = await encoder.embed(guessed.map(wordsOf));
  const alike = guessed.flatMap((span, row) => {
    const likeness = rowsOf(values.kinds).map((kind) => dot(rowOf(vectors, row), kind));
    const own = slots.map((_, slot) => Math.max(likeness[slot], likeness[values.families[slot]]));
    const slot = span.slot < 0 ? argMax(own) : span.slot;
    return own[slot] > 0 && own[slot] >= Math.max(...likeness.slice(slots.length)) ? [{ ...span, slot }] : [];
  });
  return withoutOverlaps([...alike, ...sure]);
}

/** What the reader scored: first with the values taken out, and then with each stand-in. A number or a date has none. */
function withoutValues({ words }: Message, spans: readonly Span[], { values }: SlotData): string[] {
  const spanOf = words.map((word) => spans.find((span) => overlap(span, word)));
  // With nothing else, a value asks for nothing.
  if (!spanOf.some(Boolean) || !words.some(({ form }, at) => !spanOf[at] && /\p{L}/u.test(form))) return [];
  // Several values would make too many readings.
  const named = spans.filter(({ slot }) => values.standIns[slot].length > 0);
  return Array.from(
    { length: 1 + (named.length === 1 ? values.standIns[named[0].slot].length : Math.min(named.length, 1)) },
    (_, choice) =>
      words
        .map(({ text, start }, at) => {
          const span = spanOf[at];
          const space = start > words[at - 1]?.end ? ' ' : '';
          if (!span) return space + text;
          return span === spanOf[at - 1] ? '' : space + (values.standIns[span.slot][choice - 1] ?? '');
        })
        .join('')
        .replace(/ +/g, ' ')
        .trim(),
  );
}

/**
 * The message's score without its values, if that is convincing. A stand-in alone could make a request of "I love my kettle",
 * so it counts only half, and the text with a gap in the value's place counts the other half.
 */
export async function scoreWithoutValues(
  message: Message,
  spans: readonly Span[],
  data: SlotData,
  score: Scorer['score'],
): Promise<Pick<Score, 'oodScore' | 'classScores' | 'nearest'> | undefined> {
  const readings = withoutValues(message, spans, data);
  if (readings.length === 0) return undefined;
  const [withGap] = await score(readings.slice(0, 1));
  if (withGap.oodScore > data.hopeless) return undefined;
  // Each reading costs as much as a prediction does, so a gap that convinces by itself is left as it is.
  const isOpen = readings.length > 1 && (withGap.vetoed || withGap.oodScore >= data.convincing);
  const filled = isOpen ? await score(readings.slice(1)) : [];
  return (filled.length > 0 ? filled : [withGap])
    .filter(({ vetoed }) => !vetoed)
    .map(({ classScores: own = [], nearest }) => {
      const classScores = Float32Array.from(own, (value, intent) => (value + (withGap.classScores?.[intent] ?? 0)) / 2);
      return { oodScore: -classScores[argMax(classScores)], classScores, nearest };
    })
    .filter(({ oodScore }) => oodScore < data.convincing)
    .sort((a, b) => a.oodScore - b.oodScore)[0];
}

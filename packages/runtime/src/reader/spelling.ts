import { lowerCase } from './normal-form.ts';
import { BUDGET, inGroups, isClear, type Reading, type ScoreTexts } from './reading.ts';
import { DROPPED_LETTER, slipCost, TELLING_SLIP } from './slip-cost.ts';
import { bare, type Mend, openSpeller, type SpellingData } from './speller.ts';
import { hasWord } from './word-filter.ts';
import { remember, unpackWords, wordsOf } from './words.ts';

export interface Spelling {
  /** Makes the mends that need no score. */
  mend(text: string): string;
  /** Tries the doubtful mends one by one, and keeps those that raise the score. */
  tryDoubtful(readings: Reading[], score: ScoreTexts): Promise<Reading[]>;
}

interface Slip {
  start: number;
  end: number;
  mends: Mend[];
}

/** Letters that stand alone, and so are no part of a code, an address, a path or a call. */
const LONE_WORD =
  /(?<=^|[\s"(¿¡,-]|(?:^|\s)'|\.\.)[\p{L}\p{M}]+(?:'(?!s\b)\p{L}+)?(?=(?:'s)?[.!?:;)"'؟،]{0,6}(?:\s|$)|[,-]|\.\.)/gu;
const SENTENCE_START = /(?:^|[.!?]\s|\n)["(¿¡]?$/;
const MAX_SLIPS = 24;
const MAX_TRIES = 4;
/** From this length on, two right words are seldom one slip apart. */
const SELDOM_ALIKE = 8;
/** By how much a doubtful mend must lower `oodScore`. Changing a rare word to a chance neighbour seldom does. */
const GAIN = 0.03;

/** Gives a `Spelling` for each batch, which searches a text only once and is then dropped with its texts. */
export function openSpelling(
  data: SpellingData,
  { known, unlisted }: { known: ReadonlySet<string>; unlisted: Uint8Array | null },
  countTokens: (word: string) => number,
): () => Spelling {
  const guess = openSpeller(data, known, countTokens);
  const filters = [data.dictionary?.filter, unlisted].flatMap((filter) => (filter ? [filter] : []));
  const isWord = (word: string): boolean => known.has(word) || filters.some((filter) => hasWord(filter, word));
  const capitalised = new Set(unpackWords(data.capitalised));

  function mendsOf(typed: string, text: string, start: number): Mend[] {
    const word = lowerCase(typed);
    if (word === typed) return guess(word);
    if (word.slice(1) !== typed.slice(1)) return [];
    // A capital may mark a name, and does so inside a sentence unless the examples write the word that way too.
    const opens = SENTENCE_START.test(text.slice(Math.max(0, start - 3), start));
    return guess(word)
      .filter((mend) => word.slice(0, 2).includes(mend.word[0]) && mend.word !== word.slice(1))
      .filter((mend) => opens || (word.length > 4 && capitalised.has(mend.word)))
      .map((mend) => ({ word: mend.word[0].toUpperCase() + mend.word.slice(1), sure: false }));
  }

  /** With no dictionary, or no other word beside it, nothing says that "caja" or "roon" is a slip at all. */
  function isSafe(typed: string, mended: string, isAlone: boolean): boolean {
    if (!data.wary || (data.dictionary && !isAlone) || typed.length >= SELDOM_ALIKE) return true;
    const plain = (word: string): string => bare(word).replace(/(.)\1+| /g, '$1');
    return (
      plain(typed) === plain(mended) || slipCost(typed, mended, 1) <= (typed.length > 4 ? DROPPED_LETTER : TELLING_SLIP)
    );
  }

  function findSlips(text: string): Slip[] {
    if (wordsOf(text).every(isWord)) return [];
    const words = Array.from(text.matchAll(LONE_WORD), ({ 0: typed, index: start }) => ({
      typed,
      start,
      end: start + typed.length,
      isStrange: !isWord(lowerCase(typed)),
    }));
    const slips: Slip[] = [];
    for (let at = 0; at < words.length && slips.length < MAX_SLIPS; at++) {
      const { typed, start, end, isStrange } = words[at];
      const before = words[at - 1]?.end === start - 1 ? words[at - 1] : undefined;
      const after = words[at + 1]?.start === end + 1 && text[end] === ' ' ? words[at + 1] : undefined;
      if (after && (isStrange || after.isStrange) && known.has(typed + after.typed)) {
        slips.push({ start, end: after.end, mends: [{ word: typed + after.typed, sure: false }] });
        at++;
      } else if (isStrange) {
        // Where a dictionary knows neither of two words in a row, they are most likely a name.
        const inName = data.dictionary && [before, after].some((other) => other?.isStrange);
        const mends = mendsOf(typed, text, start).filter(
          ({ word, sure }) =>
            (sure || !inName || known.has(lowerCase(word))) &&
            isSafe(lowerCase(typed), lowerCase(word), words.length === 1),
        );
        if (mends.length > 0) slips.push({ start, end, mends });
      }
    }
    return slips;
  }

  return () => {
    const slipsOf = remember(findSlips);
    return {
      mend: (text) =>
        apply(
          text,
          slipsOf(text).filter(({ mends }) => mends[0].sure),
        ),
      tryDoubtful: (readings, score) =>
        tryDoubtful(readings, (reading) => (data.wary && isClear(reading) ? [] : slipsOf(reading.text)), score),
    };
  };
}

async function tryDoubtful(
  readings: Reading[],
  slipsOf: (reading: Reading) => Slip[],
  score: ScoreTexts,
): Promise<Reading[]> {
  const tries = readings.map((reading) =>
    slipsOf(reading)
      .flatMap((slip) => slip.mends.map((mend) => ({ ...slip, mends: [mend] })))
      .slice(0, Math.min(MAX_TRIES, BUDGET / reading.text.length)),
  );
  if (tries.every((slips) => slips.length === 0)) return readings;
  const tried = await inGroups(
    tries.map((slips, row) => slips.map((slip) => apply(readings[row].text, [slip]))),
    score,
  );
  const kept = tries.map((slips, row) =>
    slips
      .map((slip, at) => ({ ...slip, reading: tried[row][at] }))
      .filter(({ reading }) => reading.score.oodScore < readings[row].score.oodScore - GAIN)
      .sort((a, b) => a.start - b.start || a.reading.score.oodScore - b.reading.score.oodScore)
      .filter((slip, at, sorted) => slip.start !== sorted[at - 1]?.start),
  );
  const together = await inGroups(
    kept.map((slips, row) => (slips.length > 1 ? [apply(readings[row].text, slips)] : [])),
    score,
  );
  return readings.map((reading, row) => together[row][0] ?? kept[row][0]?.reading ?? reading);
}

/** Puts each slip's first mend in its place. */
function apply(text: string, slips: readonly Slip[]): string {
  return slips.reduceRight(
    (rest, { start, end, mends }) => rest.slice(0, start) + mends[0].word + rest.slice(end),
    text,
  );
}

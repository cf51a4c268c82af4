import type { Dictionary } from './dictionary.ts';
import { DROPPED_LETTER, slipCost, TELLING_SLIP } from './slip-cost.ts';
import { remember, unpackWords } from './words.ts';

export interface SpellingData {
  /** The words that the examples write with a capital inside a text, such as names and German nouns. */
  capitalised: string;
  /** Only for English examples. */
  dictionary: Dictionary | null;
  /** Whether a word that may be right as it stands is left alone in a text that fits well,
   * and elsewhere mended only for a slip that seldom makes one word of another. */
  wary: boolean;
}

export interface Mend {
  word: string;
  /** A mend that is not sure has to raise the text's score. */
  sure: boolean;
}

interface Target {
  word: string;
  /** Added to a slip's cost: 0 for the examples' words. */
  rarity: number;
  letters: number;
}

const RARITIES = [0, 0.45, 0.7];
/** A second guess counts if it costs at most this much more than the first. */
const RIVAL = 0.35;
const LONGEST_WORD = 30;

/** Without accents and apostrophes. */
export const bare = (word: string): string =>
  word
    .normalize('NFD')
    .replace(/(?<=[\0-\u052f])\p{M}+|'/gu, '')
    .replace(/[ıłđø]/g, (letter) => 'ildo'['ıłđø'.indexOf(letter)]);

/** A bit for each letter. A slip sets at most one and clears at most one, which rules out nearly every word at once. */
function lettersOf(word: string): number {
  let letters = 0;
  for (let at = 0; at < word.length; at++) letters |= 1 << word.charCodeAt(at);
  return letters;
}

function hasFewBits(bits: number, most: 1 | 2): boolean {
  const rest = bits & (bits - 1);
  return (most === 1 ? rest : rest & (rest - 1)) === 0;
}

/** Gives what an unknown word in lower case may stand for, the likeliest first. */
export function openSpeller(
  { dictionary }: SpellingData,
  known: ReadonlySet<string>,
  countTokens: (word: string) => number,
): (word: string) => Mend[] {
  // Made at the first doubtful word, so that opening a model does not pay for it.
  let index: ReturnType<typeof indexTargets> | undefined;

  return remember((word) => {
    if (word.length < 3 || word.length > LONGEST_WORD) return [];
    if (dictionary && word.includes("'")) return [];
    index ??= indexTargets([[...known], ...(dictionary?.common ?? []).map(unpackWords)]);
    const { byLength, byBareForm } = index;

    const stretched = /(.)\1\1/.test(word) ? ['$1$1', '$1'].map((run) => word.replace(/(.)\1{2,}/g, run)) : [];
    const restored = [word, ...stretched].map((form) => byBareForm.get(bare(form))).find(Boolean);
    const isToken = countTokens(word) === 1;
    if (restored) return isToken && dictionary ? [] : [{ word: restored, sure: !isToken }];

    const letters = lettersOf(word);
    const near = (slips: 1 | 2, maxRarity: number): (Target & { cost: number })[] => {
      const found = [];
      for (let length = Math.max(3, word.length - slips); length <= word.length + slips; length++) {
        for (const target of byLength[length] ?? []) {
          if (target.rarity > maxRarity) break;
          if (!hasFewBits(letters & ~target.letters, slips) || !hasFewBits(target.letters & ~letters, slips)) continue;
          const cost = slipCost(word, target.word, slips);
          if (cost < Infinity) found.push({ ...target, cost });
        }
      }
      return found.sort((a, b) => a.cost + a.rarity - b.cost - b.rarity);
    };
    // What the encoder has whole is a name or jargon more often than a slip.
    if (isToken) {
      const likely = near(1, 0).find(({ cost }) => cost <= (dictionary ? DROPPED_LETTER : TELLING_SLIP));
      return likely ? [{ word: likely.word, sure: false }] : [];
    }

    // A short name is one odd letter away from some common word more often than not.
    const guesses = near(1, Infinity).filter(
      (guess) =>
        guess.cost <= TELLING_SLIP ||
        (dictionary
          ? guess.rarity === 0 || word.length > 5 || guess.cost <= DROPPED_LETTER
          : !differInEnding(word, guess.word)),
    );
    const [best, second] = guesses;
    if (!best) {
      const twoSlips = dictionary && word.length >= 7 ? near(2, 0)[0]?.word : undefined;
      const guess = splitInTwo(word, known) ?? twoSlips;
      return guess ? [{ word: guess, sure: false }] : [];
    }
    if (second && second.cost + second.rarity <= best.cost + best.rarity + RIVAL)
      return [best, second].map((guess) => ({ word: guess.word, sure: false }));
    // The shorter a word, the likelier that it is jargon with a neighbour by chance.
    const length = best.rarity === 0 ? word.length : word.length - 2;
    const sure = best.cost <= TELLING_SLIP ? length >= 4 : dictionary !== null && best.cost < 1 && length >= 6;
    return [{ word: best.word, sure }];
  });
}

function indexTargets(lists: string[][]): { byLength: Target[][]; byBareForm: Map<string, string> } {
  const [byLength, byBareForm, seen] = [[] as Target[][], new Map<string, string>(), new Set<string>()];
  for (const [list, words] of lists.entries()) {
    for (const word of words) {
      if (seen.has(word)) continue;
      seen.add(word);
      byLength[word.length] ??= [];
      byLength[word.length].push({ word, rarity: RARITIES[list], letters: lettersOf(word) });
      const form = list === 0 || word.includes("'") ? bare(word) : word;
      if (!byBareForm.has(form)) byBareForm.set(form, word);
    }
  }
  return { byLength, byBareForm };
}

/** With no dictionary to say otherwise, another last letter is grammar. */
function differInEnding(a: string, b: string): boolean {
  const stem = Math.max(a.length, b.length) - 1;
  return a.slice(0, stem) === b.slice(0, stem);
}

/** Two of the examples' words with the space left out. */
function splitInTwo(word: string, known: ReadonlySet<string>): string | undefined {
  for (let at = 1; at < word.length && word.length >= 5; at++) {
    const parts = [word.slice(0, at), word.slice(at)];
    if (parts.every((part) => known.has(part) && (part.length > 1 || /[ai]/.test(part)))) return parts.join(' ');
  }
  return undefined;
}

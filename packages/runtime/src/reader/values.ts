import { type Doubt, fitOf, likeliest, rescored } from './contrast.ts';
import { intentOf, isClear } from './reading.ts';
import { unpackWords, wordsOf } from './words.ts';

export interface ValuesData {
  /** The people's names in the examples, as a text may write them, but for those that tell two intents apart. */
  names: string;
  /** The intents whose examples often have one of those. */
  naming: number[];
  /** The intents whose examples often have a number. */
  numeric: number[];
  /** The numbers and codes that tell intents apart, such as the 404 of an error. */
  telling: string;
}

/** A word with a digit in it. */
export const NUMBER: RegExp = /[^\s,]*\d[^\s,?!]*(?<!\.)/g;
/** "W-2" and "w2" are one. */
export const keyOf = (value: string): string => value.toLowerCase().replace(/[^\p{L}\d]/gu, '');
/** A number that is this long is a code, which the encoder reads as many tokens of noise. */
const CODE_LENGTH = 7;
/** Set by hand: beside more words than this, a short number does not carry a text. */
const FEW_WORDS = 7;
/** An unknown word may be a name if one of so many of the likeliest intents has names. */
const RIVALS = 3;
/**
 * In units of score, set by hand on the probes. Without its numbers, a text goes to another intent that leads by `lead`, and
 * it may owe at most `number` of its fit to them.
 */
const ALLOWANCE = { number: 0.3, lead: 0.1 };
/** Everyone is called this, in examples and messages alike. It is a first name that says little else. */
const ANYONE = 'Alex';

/** The text with one name for every person that the examples know, so that no name can favour an intent. */
export function withOneName(text: string, { names }: ValuesData): string {
  if (!names) return text;
  const listed = ` ${names} `;
  return text.replace(/\p{L}+/gu, (word) => (listed.includes(` ${word} `) ? ANYONE : word));
}

/** A word with a capital that no one knows is tried as a name too. Only intents that have names may gain by it. */
export function doubtName({ naming }: ValuesData, isWord: (word: string) => boolean): Doubt {
  return (reading) => {
    if (naming.length === 0) return undefined;
    const named = reading.text.replace(/(?<=[^.!?] )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*/gu, (name) =>
      wordsOf(name).every(isWord) ? name : ANYONE,
    );
    if (named === reading.text || !likeliest(reading, RIVALS).some((intent) => naming.includes(intent)))
      return undefined;
    return {
      texts: [named],
      settle: ([changed]) =>
        naming.includes(intentOf(changed)) && changed.score.oodScore < reading.score.oodScore
          ? { ...changed, text: reading.text }
          : reading,
    };
  };
}

/** A text is scored without its numbers too, where they may have drawn it to an intent or drowned its words. */
export function doubtNumber({ numeric, telling }: ValuesData): Doubt {
  const kept = new Set(unpackWords(telling));
  return (reading) => {
    const numbers = /\d/.test(reading.text) ? reading.text.match(NUMBER)?.filter((own) => !kept.has(keyOf(own))) : [];
    if (!numbers?.length) return undefined;
    const intent = intentOf(reading);
    const hasCode = numbers.some(({ length }) => length >= CODE_LENGTH);
    const mayOweToThem = numeric.includes(intent) && !isClear(reading) && wordsOf(reading.text).length <= FEW_WORDS;
    if (!hasCode && !mayOweToThem) return undefined;
    const bare = reading.text
      .replace(NUMBER, (own) => (numbers.includes(own) ? '' : own))
      .replace(/ +/g, ' ')
      .trim();
    if (!/\p{L}{2}/u.test(bare)) return undefined;
    return {
      texts: [bare],
      settle([changed]) {
        const [fit, bareFit] = [fitOf(reading, intent), -changed.score.oodScore];
        const isOther = bareFit > fitOf(changed, intent) + ALLOWANCE.lead && bareFit > fit - ALLOWANCE.number;
        if (isOther || (hasCode && bareFit > fit)) return { ...changed, text: reading.text };
        const most = fitOf(changed, intent) + ALLOWANCE.number;
        return numeric.includes(intent) && fit > most ? rescored(reading, [[intent, most]]) : reading;
      },
    };
  };
}

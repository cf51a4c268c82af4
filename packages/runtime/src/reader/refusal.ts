import { findRefusal } from './find-refusal.ts';
import { BUDGET, inGroups, intentOf, type Reading, type ScoreTexts, veto } from './reading.ts';

export interface RefusalData {
  /** The intents with an example that is a refusal, or with negations in half of them. */
  refusing: number[];
  /** The intents that undo something. "I don't need the alarm" asks for one, and "don't cancel it" does not. */
  undoing: number[];
}

/** Words for undoing, by their stems. */
export const UNDOES: RegExp =
  /(?<!\p{L})(?:(?:end|off|stop|quit|skip|close|rid)(?!\p{L})|cancel|delet|remov|terminat|unsub|dis(?:able|connect)|deactiv|an+ul|elimin|borr[ae]|suppri|lösch|storn|kündig|batal|hapus|iptal|отмен|удал)|取消|删/iu;

/** By how much the opposite may fit worse. Any two wordings differ a little. */
const SLACK = 0.04;

/**
 * A text was taken for the thing that it refuses if its opposite gets the same intent, and fits that intent as well:
 * then the negation was no part of the match. What else the text says is read in its place.
 */
export async function heedRefusals(readings: Reading[], data: RefusalData, score: ScoreTexts): Promise<Reading[]> {
  const variants = readings.map((reading) => {
    const refusal = reading.text.length <= BUDGET / 2 && findRefusal(reading.text);
    if (!refusal) return [];
    const intent = intentOf(reading);
    const isAsked = data.undoing.includes(intent) ? !UNDOES.test(refusal.refused) : data.refusing.includes(intent);
    if (isAsked) return [];
    return /\S \S/.test(refusal.rest) ? [refusal.affirmed, refusal.rest] : [refusal.affirmed];
  });
  if (variants.every((texts) => texts.length === 0)) return readings;
  return (await inGroups(variants, score)).map(([opposite, rest], row) => {
    const reading = readings[row];
    const isMisread =
      opposite && intentOf(opposite) === intentOf(reading) && opposite.score.oodScore < reading.score.oodScore + SLACK;
    return isMisread ? (rest ?? { ...reading, score: veto(reading.score, 'refusal') }) : reading;
  });
}

import type { Doubt } from './contrast.ts';
import { findRefusal } from './find-refusal.ts';
import { intentOf, veto } from './reading.ts';
import type { Wording } from './wording.ts';

export interface RefusalData {
  /** The intents with an example that is a refusal, or with negations in half of them. */
  refusing: number[];
  /** The intents that undo something. "I don't need the alarm" asks for one, and "don't cancel it" does not. */
  undoing: number[];
  /** The intents for which a bare "no signal" reports a lack, and refuses nothing. */
  faults: number[];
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
export const doubtRefusal =
  (data: RefusalData, wording: Wording | null): Doubt =>
  (reading) => {
    const intent = intentOf(reading);
    const refusal = findRefusal(
      reading.text,
      wording ? { wording, mayBeFault: data.faults.includes(intent) } : undefined,
    );
    if (!refusal) return undefined;
    const isAsked = data.undoing.includes(intent) ? !UNDOES.test(refusal.refused) : data.refusing.includes(intent);
    if (isAsked) return undefined;
    return {
      texts: /\S \S/.test(refusal.rest) ? [refusal.affirmed, refusal.rest] : [refusal.affirmed],
      settle([opposite, rest]) {
        const isMisread = intentOf(opposite) === intent && opposite.score.oodScore < reading.score.oodScore + SLACK;
        return isMisread ? (rest ?? veto(reading, 'refusal')) : reading;
      },
    };
  };

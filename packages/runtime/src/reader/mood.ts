import { type Doubt, settledAs } from './contrast.ts';
import { NEGATION } from './find-refusal.ts';
import { intentOf, veto } from './reading.ts';
import type { Wording } from './wording.ts';
import { unpackWords, wordsOf } from './words.ts';

/** What one intent's examples say about questions and reports. */
export interface IntentMood {
  /** Nearly all of them are commands, so no question about a state is for it. */
  onlyCommands: boolean;
  /** The words for its action once it is done, such as "locked" and "on". Empty where its examples ask or tell of that. */
  done: string;
}

/** A question or a report is no command, unless the intent's examples are of that kind. */
export function doubtMood(moods: IntentMood[], wording: Wording): Doubt {
  return (reading) => {
    const { onlyCommands, done } = moods[intentOf(reading)];
    if (!onlyCommands && !done) return undefined;
    const { text } = reading;
    const isQuestion = wording.stateQuestion.test(text);
    const told = isQuestion ? text : wording.report.exec(text)?.slice(1).join('');
    // "Why is the light not on?" complains, and wants it on.
    if (!told || wording.goesOn.test(text) || NEGATION.test(text)) return undefined;
    const isOfDeed = wordsOf(told).some((word) => unpackWords(done).includes(word));
    return isOfDeed || (isQuestion && onlyCommands)
      ? settledAs(veto(reading, isQuestion ? 'question' : 'report'))
      : undefined;
  };
}

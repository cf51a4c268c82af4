import { type Doubt, fitOf, likeliest, rescored, settledAs } from './contrast.ts';
import { cuesOf } from './cues.ts';
import { NEGATION } from './find-refusal.ts';
import { intentOf, veto } from './reading.ts';
import type { Wording } from './wording.ts';
import { unpackWords, wordsOf } from './words.ts';

export interface OppositesData {
  /** For each intent, the words that go against it, each with the examples' word for the right way: `disable>enable`. */
  against: string[];
  /** The same for two intents whose names differ only in such words, as `lock_door` and `unlock_door` do. */
  subjects: number[];
}

/** By how much a text may fit worse with the word turned round. Any two wordings differ a little. */
const SLACK = 0.03;
/** An intent that goes the text's way is considered if it is among so many of the likeliest. */
const RIVALS = 3;

/** A text is an intent's opposite if it has a word that goes against the examples, and fits them as well with that word
 * turned round: then the word was no part of the match. */
export function doubtOpposite({ against, subjects }: OppositesData, wording: Wording): Doubt {
  const turns = against.map(
    (packed) => new Map(unpackWords(packed).map((pair) => pair.split('>') as [string, string])),
  );
  return (reading) => {
    const { text } = reading;
    const intent = intentOf(reading);
    const own = turns[intent];
    const mayTurn = against[intent].includes(':') || (own.size > 0 && wordsOf(text).some((word) => own.has(word)));
    // "It won't stop" asks for what "stop" does not.
    if (!mayTurn || NEGATION.test(text)) return undefined;
    const cues = cuesOf(text, wording);
    const cue = cues.find(({ word }) => own.has(word) && !cues.some((other) => other.word === own.get(word)));
    if (!cue) return undefined;
    const turned = own.get(cue.word) as string;
    const agrees = (other: number): boolean =>
      turns[other].has(turned) && !cues.some(({ word }) => turns[other].has(word));
    const mirror = likeliest(reading, subjects.length).find(
      (other) => subjects[other] === subjects[intent] && agrees(other),
    );
    // The object drew the text to the wrong one of the two, and would fit the right one as well.
    if (mirror !== undefined)
      return settledAs(
        rescored(reading, [
          [mirror, fitOf(reading, intent)],
          [intent, fitOf(reading, mirror)],
        ]),
      );
    if (turned.includes(':')) return undefined;
    return {
      texts: [text.slice(0, cue.start) + turned + text.slice(cue.end)],
      settle([changed]) {
        if (fitOf(changed, intent) < fitOf(reading, intent) - SLACK) return reading;
        const [, ...rivals] = likeliest(reading, RIVALS + 1);
        const rival = rivals.find(agrees);
        if (rival === undefined) return veto(reading, 'opposite');
        const ahead = [intent, ...rivals.slice(0, rivals.indexOf(rival))];
        return rescored(
          reading,
          ahead.map((other) => [other, fitOf(reading, rival) - SLACK]),
        );
      },
    };
  };
}

import type { Score } from '../model/score.ts';
import { decide, type Verdict } from '../policy/decide.ts';
import type { CallPolicy } from '../policy/predict-options.ts';
import { suggest } from './suggest.ts';

/** The verdict on a text, with what a bot needs beside its intent: its slots, and the intents to offer. */
export function respond(text: string, score: Score | undefined, policy: CallPolicy): Verdict {
  const verdict = decide(text, score, policy);
  if (!score) return verdict;
  verdict.suggestions = suggest(verdict, score, policy);
  // The text that was scored is trimmed.
  const shift = score.slots?.length ? text.length - text.trimStart().length : 0;
  for (const slot of score.slots ?? []) {
    const [start, end] = [slot.start + shift, slot.end + shift];
    verdict.slots.push({ ...slot, text: text.slice(start, end), start, end });
  }
  return verdict;
}

// The option `expect`. It loads on demand.
import { CHARACTERS_READ } from '../examples/clean-text.ts';
import type { Scorer } from '../model/score.ts';
import type { Prediction } from '../policy/decide.ts';
import type { CallPolicy } from '../policy/predict-options.ts';
import { overlap } from '../slots/split-words.ts';
import { findAnswer } from './bare-value.ts';
import { readReply } from './read-reply.ts';

/** A reply asks for nothing, whatever intent its words are close to. */
const AS_REPLY = { label: null, reason: 'reply', because: null } as const;

/** Takes each message as an answer to the bot's question, unless it is a new request. */
export async function heedExpected(
  predictions: Prediction[],
  { expect, now, labels }: CallPolicy,
  scorer: Scorer,
): Promise<Prediction[]> {
  const finder = expect === 'confirmation' ? undefined : await scorer.slotFinder?.();
  const slot = finder?.data.slots.findIndex(({ name }) => name === expect) ?? -1;

  return predictions.map((prediction): Prediction => {
    const { text, bestGuess, reason, slots, requests } = prediction;
    // What went unread may take a yes back.
    if (reason === 'empty' || text.length > CHARACTERS_READ) return prediction;
    const isRequest = reason === 'accepted' || reason === 'excluded' || requests.some(({ label }) => label !== null);
    const asReply = { ...prediction, ...AS_REPLY, suggestions: [], requests: [] };
    if (!finder) {
      const reply = readReply(text, isRequest);
      return reply ? { ...asReply, reply } : prediction;
    }
    const intent = labels.indexOf(bestGuess as string);
    const answer = findAnswer(text, slot, finder, { intent, found: slots, isRequest, now });
    if (!answer) return prediction;
    const { value, isBare } = answer;
    if (isBare) return { ...asReply, slots: [value] };
    if (isRequest && slots.some((other) => other.name === expect || overlap(other, value))) return prediction;
    const others = slots.filter((other) => other.name !== expect && !overlap(other, value));
    return { ...(isRequest ? prediction : asReply), slots: [...others, value].sort((a, b) => a.start - b.start) };
  });
}

import type { TokenVectors } from '../encoder/encoder.ts';
import { cleanText } from '../examples/clean-text.ts';
import type { Engine } from '../model/engine.ts';
import type { Scorer } from '../model/score.ts';
import type { Prediction } from '../policy/decide.ts';
import type { CallPolicy } from '../policy/predict-options.ts';
import type { FoundSlot } from '../slots/slot-data.ts';

/** The slots that a text would have under each of some intents. The encoder runs at most once for all of them. */
export async function slotsByIntent(
  { text, readAs }: Prediction,
  intents: readonly string[],
  { labels, now }: CallPolicy,
  { encoder, slotFinder }: Pick<Engine, 'encoder'> & Pick<Scorer, 'slotFinder'>,
): Promise<Map<string, FoundSlot[]>> {
  const found = new Map<string, FoundSlot[]>();
  const finder = await slotFinder?.();
  if (!finder || !encoder) return found;
  const tokens = new Map<string, TokenVectors>();
  const tokensOf = async (own: string): Promise<TokenVectors> => {
    if (!tokens.has(own)) tokens.set(own, ((await encoder.embed([own], true)).tokens as TokenVectors[])[0]);
    return tokens.get(own) as TokenVectors;
  };
  const message = finder.read(cleanText(text).text, readAs ?? undefined, now);
  const trimmed = text.length - text.trimStart().length;
  for (const intent of intents) {
    const spans = await finder.find(message, labels.indexOf(intent), tokensOf);
    const slots = spans.map((span) => finder.describe(message, span, now));
    found.set(intent, shiftSlots(slots, trimmed));
  }
  return found;
}

export const shiftSlots = (slots: readonly FoundSlot[], by: number): FoundSlot[] =>
  slots.map((slot) => ({ ...slot, start: slot.start + by, end: slot.end + by }));

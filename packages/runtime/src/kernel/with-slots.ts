import { loadOnce } from '../encoder/load-once.ts';
import type { Tools } from '../model/engine.ts';
import type { Scorer } from '../model/score.ts';
import type { SlotData } from '../slots/slot-data.ts';
import type { openSlotScorer } from '../slots/slot-scorer.ts';

/** The scorer of intents, as it is for a model with no slots. For any other, the code of slots loads at the first call. */
export function withSlots(
  slots: SlotData | null,
  encoder: Tools['encoder'],
  scorerWith: (encoder: Tools['encoder']) => Scorer['score'],
): Pick<Scorer, 'score' | 'slotFinder'> {
  if (!slots) return { score: scorerWith(encoder) };
  const loads = new Map<string, ReturnType<typeof openSlotScorer>>();
  const load = (): ReturnType<typeof openSlotScorer> =>
    loadOnce(loads, '', async () =>
      (await import('../slots/slot-scorer.ts')).openSlotScorer(slots, encoder, scorerWith),
    );
  return {
    score: async (texts, now) => (await load()).score(texts, now),
    slotFinder: async () => (await load()).finder,
  };
}

// The way of a text through a model that has slots: score it, score a doubtful one again without its values, and tag it.

import type { Encoder, TokenVectors } from '../encoder/encoder.ts';
import { argMax } from '../math/vector.ts';
import type { Score, Scorer } from '../model/score.ts';
import { openSlotFinder, type SlotFinder } from './find-slots.ts';
import type { SlotData, Span } from './slot-data.ts';
import { overlap, withoutOverlaps } from './split-words.ts';
import { findValues, scoreWithoutValues } from './without-values.ts';

type Embedder = Pick<Encoder, 'embed' | 'countTokens'>;

/** The tokens' vectors of so many texts are held at once. */
const TEXTS_AT_ONCE = 256;

/** Adds the values of those of `slots` that have no span yet. */
function withValues(spans: readonly Span[], values: readonly Span[], slots: readonly number[]): Span[] {
  const more = values.filter(({ slot }) => slots.includes(slot) && !spans.some((span) => span.slot === slot));
  return withoutOverlaps([...spans, ...more]).sort((a, b) => a.start - b.start);
}

/** `scorerWith` makes the scorer of intents. Its encoder keeps the tokens' vectors, so that the tagger need not ask again. */
export async function openSlotScorer(
  data: SlotData,
  encoder: Embedder,
  scorerWith: (encoder: Embedder) => Scorer['score'],
): Promise<{ score: Scorer['score']; finder: SlotFinder }> {
  const finder = await openSlotFinder(data);
  // The slots that can take words that nobody listed.
  const named = [...data.slots.keys()].filter(
    (slot) => data.slots[slot].intents.length > 0 && data.values.standIns[slot].length > 0,
  );
  // Each call that is under way has its own, and drops it when it ends.
  const keeping = new Set<Map<string, TokenVectors>>();
  const scoreIntents = scorerWith({
    countTokens: encoder.countTokens,
    async embed(texts) {
      const embeddings = await encoder.embed(texts, data.tagger !== null);
      for (const kept of keeping)
        for (const [row, tokens] of embeddings.tokens?.entries() ?? []) kept.set(texts[row], tokens);
      return embeddings;
    },
  });

  async function scoreSome(texts: readonly string[], kept: Map<string, TokenVectors>, now?: Date): Promise<Score[]> {
    const tokensOf = async (text: string): Promise<TokenVectors> =>
      kept.get(text) ?? ((await encoder.embed([text], true)).tokens as TokenVectors[])[0];
    const intentOf = (score: Score): number => argMax(score.classScores ?? []);
    const scores = await scoreIntents(texts);
    const results: Score[] = [];
    for (let [row, score] of scores.entries()) {
      const message = finder.read(texts[row], score.readAs, now);
      let spans = await finder.find(message, intentOf(score), tokensOf);
      const isDoubtful = !score.vetoed && score.oodScore > data.doubtful;
      // With few marks the tagger misses a new value, which its kind can still tell.
      const sought = named.filter((slot) => data.slots[slot].intents.includes(intentOf(score)));
      const isEmpty = !score.vetoed && sought.length > 0 && !spans.some(({ slot }) => named.includes(slot));
      const values = isDoubtful || isEmpty ? await findValues(message, spans, finder, encoder) : [];
      const again = isDoubtful && (await scoreWithoutValues(message, values, data, scoreIntents));
      if (again) {
        if (intentOf(again) !== intentOf(score)) spans = await finder.find(message, intentOf(again), tokensOf);
        // A value that made the text a request is its slot, whichever intents mark it.
        spans = withValues(spans, values, named);
        score = { ...score, ...again };
      } else if (isEmpty) {
        // The tagger knows the listed and the marked phrases, and has turned them down.
        const seen = [...message.matches, ...finder.known(message)];
        spans = withValues(
          spans,
          values.filter((value) => !seen.some((other) => overlap(other, value))),
          sought,
        );
      }
      results.push({ ...score, slots: spans.map((span) => finder.describe(message, span, now)) });
    }
    return results;
  }

  async function score(texts: readonly string[], now?: Date): Promise<Score[]> {
    const scores: Score[] = [];
    for (let start = 0; start < texts.length; start += TEXTS_AT_ONCE) {
      const kept = new Map<string, TokenVectors>();
      keeping.add(kept);
      scores.push(
        ...(await scoreSome(texts.slice(start, start + TEXTS_AT_ONCE), kept, now).finally(() => keeping.delete(kept))),
      );
    }
    return scores;
  }

  return { score, finder };
}

import { OodError } from '@ood/core/errors';
import type { Score, Scorer } from './score.ts';

/** How many texts a method gets at once: enough to group by length, and few enough to bound its memory. */
const CHUNK = 8192;

/** Scores clean texts, and refuses a score that is not a number, which would otherwise pass every threshold. */
export async function scoreTexts(scorer: Pick<Scorer, 'score'>, texts: readonly string[]): Promise<Score[]> {
  const scores: Score[] = [];
  for (let start = 0; start < texts.length; start += CHUNK) {
    const chunk = texts.slice(start, start + CHUNK);
    const scored = await scorer.score(chunk);
    if (scored.length !== chunk.length)
      throw new OodError(`The method gave ${scored.length} scores for ${chunk.length} texts.`);
    const bad = scored.findIndex(({ oodScore }) => !Number.isFinite(oodScore));
    if (bad >= 0) throw new OodError(`The method scored ${JSON.stringify(chunk[bad])} as ${scored[bad].oodScore}.`);
    scores.push(...scored);
  }
  return scores;
}

// Shu et al. 2021, "ODIST: Open World Classification via Distributionally Shifted Instances", section 2.1.
import { OodError } from '@ood/core/errors';
import { chunk } from './chunk.ts';
import { fill } from './fill.ts';
import { filter, type Verdict } from './filter.ts';
import { type Masked, mask } from './mask.ts';
import { onlyNew, type Shifted, type Span } from './shifted.ts';

export interface Steps {
  chunk(text: string): Span[];
  mask(text: string, spans: Span[]): Masked[];
  /** Whole sentences, for each masked one. */
  fill(masked: Masked[]): Promise<string[][]>;
  /** Null keeps every sentence. */
  filter: ((pairs: Shifted[]) => Promise<Verdict[]>) | null;
}

/**
 * Makes sentences that are close to the sources and mean something else. Any step can be given in place of ours. What
 * one source gives does not depend on the others.
 *
 * @example
 * await replaceSpans(['book a table for tonight'], {
 *   filter: (pairs) => filter(pairs, { model: 'facebook/bart-large-mnli' }),
 * }); // [{ text: 'book a room for tonight', source: …, span: { start: 5, end: 12 }, contradiction: 0.9… }, …]
 */
export async function replaceSpans(sources: readonly string[], given: Partial<Steps> = {}): Promise<Shifted[]> {
  const steps: Steps = {
    chunk: given.chunk ?? chunk,
    mask: given.mask ?? mask,
    fill: given.fill ?? fill,
    filter: given.filter === undefined ? filter : given.filter,
  };
  const masked = sources.map((source) => steps.mask(source, steps.chunk(source)));
  const fills = await answersTo('fill', masked.flat(), steps.fill);
  let next = 0;
  const candidates = sources.flatMap((source, index) => {
    const own = masked[index].flatMap(({ span }) =>
      fills[next++].map(
        (text): Shifted => ({ text: text.replace(/\s+/g, ' ').trim(), source, span, contradiction: null }),
      ),
    );
    // BART writes bytes, and can stop halfway through an emoji's.
    return onlyNew(own, [source]).filter(({ text }) => !text.includes('\ufffd'));
  });
  if (!steps.filter) return candidates;
  const verdicts = await answersTo('filter', candidates, steps.filter);
  return candidates.flatMap((candidate, index) => {
    const { keep, contradiction } = verdicts[index];
    return keep ? { ...candidate, contradiction } : [];
  });
}

async function answersTo<Item, Answer>(
  name: string,
  items: Item[],
  step: (items: Item[]) => Promise<Answer[]>,
): Promise<Answer[]> {
  const answers = await step(items);
  if (answers.length === items.length) return answers;
  throw new OodError(`The ${name} step gave ${answers.length} answers for ${items.length} sentences.`);
}

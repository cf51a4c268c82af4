// The way of a text through the default method: read, embed, score. The policy then decides. fit-kernel.ts is the way of the examples.

import type { Encoder } from '../encoder/encoder.ts';
import { charNgrams } from '../head/char-ngrams.ts';
import { openHead } from '../head/score-head.ts';
import { rowOf } from '../math/matrix.ts';
import { type Algebra, plainAlgebra } from '../math/multiply.ts';
import { argMax } from '../math/vector.ts';
import type { Engine, Tools } from '../model/engine.ts';
import type { Score, Scorer } from '../model/score.ts';
import { openReader } from '../reader/reader.ts';
import { openSeveral } from '../requests/several.ts';
import type { KernelState } from './kernel-state.ts';
import { withSlots } from './with-slots.ts';

/** The backend of a model that needs no ONNX Runtime. */
export const PLAIN_JAVASCRIPT = 'javascript';

export function kernelScorer(
  { reader: readerData, head, examples }: Pick<KernelState, 'reader' | 'head' | 'examples'>,
  { encoder, algebra }: Pick<Tools, 'encoder' | 'algebra'>,
): Scorer['score'] {
  const reader = readerData && openReader(readerData, encoder);
  const scoreHead = openHead(head, algebra);

  async function score(texts: readonly string[]): Promise<Score[]> {
    const { vectors, truncated } = await encoder.embed(texts);
    const { scores, nearest } = await scoreHead({ vectors, ngrams: texts.map(charNgrams) });
    return texts.map((_, index) => {
      const score = scoreOfClasses(rowOf(scores, index));
      score.truncated = truncated[index];
      score.nearest = examples
        ? nearest[index].map(({ row, similarity }) => {
            const { text, label } = examples.rows[examples.ofHeadRow[row]];
            return { text, label, similarity };
          })
        : [];
      return score;
    });
  }

  return (texts) => (reader ? reader.read(texts, score) : score(texts));
}

/** It also finds the slots, if the model has any. */
export function wholeScorer(state: KernelState, tools: Pick<Tools, 'encoder' | 'algebra'>): Omit<Scorer, 'backend'> {
  return withSlots(state.slots, tools.encoder, (encoder) => kernelScorer(state, { ...tools, encoder }));
}

/** The best intent wins, and minus its score says how far the text is out of domain. */
export function scoreOfClasses(classScores: Float32Array): Score {
  return { oodScore: -classScores[argMax(classScores)], classScores };
}

/** The engine of all models that have one encoder. What a host does not give is done in plain JavaScript. */
export function kernelEngine(
  encoder: Encoder,
  host: Partial<Pick<Engine, 'backend' | 'toolsFor' | 'onWarning'>> & { algebra?: Algebra } = {},
): Engine {
  const { backend = PLAIN_JAVASCRIPT, algebra = plainAlgebra, onWarning = console.warn } = host;
  const toolsFor: Engine['toolsFor'] = async ({ state }) => ({
    encoder,
    algebra,
    dictionary: (state as KernelState).reader?.spelling?.dictionary ?? null,
  });
  return {
    backend,
    encoder,
    scorerOf: (state) => ({
      backend,
      ...wholeScorer(state as KernelState, { encoder, algebra }),
      several: openSeveral((state as KernelState).reader),
    }),
    toolsFor: host.toolsFor ?? toolsFor,
    onWarning,
    dispose: encoder.dispose,
  };
}

// The way of a text through the default method: read, encode, score. The policy then decides.
import type { Encoder, PackedEncoder } from './encoder/index.ts';
import { charNgrams } from './head/char-ngrams.ts';
import { type KernelModel, scoreKernel } from './head/score-kernel.ts';
import { rowOf } from './math/matrix.ts';
import { type Algebra, plainAlgebra } from './math/multiply.ts';
import { argMax } from './math/vector.ts';
import { openReader, type ReaderData } from './reader/index.ts';
import type { Score, Scorer } from './score.ts';

/** The backend of a model that needs no ONNX Runtime. */
export const PLAIN_JAVASCRIPT = 'javascript';

/** What the default method stores. */
export interface KernelState {
  /** A model of format 1 has none, and reads a text as it comes. */
  reader?: ReaderData;
  /** The encoder itself, in an exported model. */
  packedEncoder?: PackedEncoder;
  head: KernelModel;
  /** Left out of a model that must not show them. */
  examples?: KeptExamples;
}

export interface KeptExamples {
  /** One for each of the head's labelled rows. Null for a row that was made from an intent's name. */
  texts: (string | null)[];
  labelOfRow: Int32Array;
  labels: string[];
  /** The out-of-scope examples. Format 1 did not keep them. */
  negatives?: string[];
}

export function kernelScorer(
  { reader: readerData, head, examples }: KernelState,
  encoder: Encoder,
  { backend, multiplier = plainAlgebra }: { backend: string; multiplier?: Algebra },
): Scorer {
  const reader = readerData && openReader(readerData, encoder);

  async function score(texts: readonly string[]): Promise<Score[]> {
    const { vectors, truncated } = await encoder.embed(texts);
    const { scores, nearest } = await scoreKernel(head, { vectors, ngrams: texts.map(charNgrams) }, multiplier);
    return texts.map((_, index) => ({
      ...scoreOfClasses(rowOf(scores, index)),
      truncated: truncated[index],
      nearest:
        examples &&
        nearest[index].map(({ row, similarity }) => ({
          text: examples.texts[row] as string,
          label: examples.labels[examples.labelOfRow[row]],
          similarity,
        })),
    }));
  }

  return { backend, score: (texts) => (reader ? reader.read(texts, score) : score(texts)), dispose: encoder.dispose };
}

/** The best intent wins, and minus its score says how far the text is out of domain. */
export function scoreOfClasses(classScores: Float32Array): Score {
  return { oodScore: -classScores[argMax(classScores)], classScores };
}

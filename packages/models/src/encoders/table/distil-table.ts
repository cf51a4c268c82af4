// After Model2Vec: each token alone through a transformer, fewer dimensions, and less weight for frequent tokens.
import { type BackendOptions, startAlgebra, startOnnx } from '@ood/engine';
import { createSession, type PackedTable, runGraph, type TextTokenizer } from '@ood/runtime/encoder';
import { fromRows, type Matrix, normaliseRows, rowOf } from '@ood/runtime/math';
import type { ModelFiles } from '../../pretrained/model-record.ts';
import { readTokenizer } from '../../pretrained/tokenizer.ts';
import { writeGraph } from '../graph/write-graph.ts';
import { principalComponents } from './principal-components.ts';
import { packTable } from './read-table.ts';

// These were chosen on validation rows.
const COMPONENTS = { width: 160, whitening: 0.7 };
/** By Zipf's law, the word of this rank is so frequent that it has half a rare word's weight. */
const HALF_WEIGHT_RANK = 32;
/** A word in several pieces should not outweigh several words. */
const CONTINUATION_WEIGHT = 0.75;
/** In choosing directions, the words up to about this rank count alike. */
const COMMON_RANK = 500;
/** The vocabulary lists single characters apart, so their frequency is a guess. */
const CHARACTER_RANKS = { ascii: 2, other: 5000 };

const TOKENS_AT_ONCE = 128;

/** A table from the default encoder, whose vocabulary lists its words by falling frequency. */
export async function distilTable(files: ModelFiles, options: BackendOptions): Promise<PackedTable> {
  const tokenizer = await readTokenizer(files.tokenizer);
  let words = 0;
  const ranks = tokenizer.vocabulary.map((token) => {
    // A rank of 0 stands for "[CLS]", "[unused7]" and the like, which no text has.
    if (/^\[.+\]$/.test(token)) return 0;
    if (token.length === 1) return token <= '~' ? CHARACTER_RANKS.ascii : CHARACTER_RANKS.other;
    return ++words + 1;
  });
  const table = await principalComponents(
    await tokenVectors(files, tokenizer, options),
    ranks.map((rank) => rank && 1 / (rank + COMMON_RANK)),
    COMPONENTS,
    await startAlgebra(options),
  );
  const weights = ranks.map(
    (rank, id) =>
      (rank / (rank + HALF_WEIGHT_RANK)) * (tokenizer.vocabulary[id].startsWith('##') ? CONTINUATION_WEIGHT : 1),
  );
  return packTable(files, table, weights);
}

/** It runs in 32 bits, in which machines agree to the last few, so that a model can use a table made elsewhere. */
async function tokenVectors(files: ModelFiles, tokenizer: TextTokenizer, options: BackendOptions): Promise<Matrix> {
  const { onnx, threads } = await startOnnx(options);
  const graph = files.record.tuning ? (await writeGraph(files)).graph : files.model;
  const session = await createSession(onnx, graph, threads);
  const [opening, closing] = tokenizer.encode('', 2).ids;
  const texts = tokenizer.vocabulary.map((_, id) => [opening, id, closing]);
  const vectors: Float32Array[] = [];
  try {
    for (let done = 0; done < texts.length; done += TOKENS_AT_ONCE) {
      options.signal?.throwIfAborted();
      options.onProgress?.({ step: 'Making the table of token vectors, once', done, total: texts.length });
      const states = await runGraph(onnx, session, texts.slice(done, done + TOKENS_AT_ONCE));
      vectors.push(...states.map((tokens) => rowOf(tokens, 1).slice()));
    }
  } finally {
    await session.release();
  }
  return normaliseRows(fromRows(vectors));
}

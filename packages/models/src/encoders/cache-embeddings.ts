import { stepEach } from '@ood/core';
import { fromRows, rowsOf } from '@ood/runtime/math';
import type { FetchOptions } from '../pretrained/hub.ts';
import type { Embeddings, Encoder } from './encoder.ts';
import { recipeOf } from './recipe.ts';

/** An encoder that computes each text's vector once. */
export function cacheEmbeddings<Cached extends Encoder>(encoder: Cached, options: FetchOptions): Cached {
  const step = {
    ...options,
    name: 'embeddings',
    version: 1,
    inputs: [recipeOf(encoder.record), encoder.backend],
    shardCharacters: 60_000,
    title: (texts: number): string => `Embedding ${texts} ${texts === 1 ? 'text' : 'texts'}`,
  };

  async function embed(texts: readonly string[], withTokens?: boolean): Promise<Embeddings> {
    // Tokens' vectors would make the cache ten times as large.
    if (withTokens) return encoder.embed(texts, true);
    const rows = await stepEach(step, texts, async (missing) => {
      const { vectors, truncated } = await encoder.embed(missing);
      return rowsOf(vectors).map((vector, row) => ({ vector, truncated: truncated[row] }));
    });
    return { vectors: fromRows(rows.map(({ vector }) => vector)), truncated: rows.map(({ truncated }) => truncated) };
  }

  return { ...encoder, embed };
}

import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { hashOf } from '@ood/core';
import { fromRows, rowOf } from '@ood/engine';
import type { FetchOptions } from '../pretrained/hub.ts';
import type { Embeddings, Encoder } from './encoder.ts';

/** Raise it when the same encoder would give other vectors. */
const VERSION = 1;
/** A killed run loses at most this many texts' work. */
const SHARD_TEXTS = 1024;

type Shard = Embeddings & { seconds: number };

/** The cache holds a text's hash, not the text. */
const keyOf = (text: string): string => createHash('sha256').update(text).digest().toString('base64', 0, 15);

/**
 * An encoder that computes each text's vector once. Vectors lie in shards that are never changed, each with a small
 * index, so processes can share them and a look-up reads only the shards that it needs.
 */
export function cacheEmbeddings(encoder: Encoder, { cache, onProgress, signal }: FetchOptions): Encoder {
  const { checksums, pooling } = encoder.record;
  const folder = cache.path('embeddings', hashOf([VERSION, checksums, pooling, encoder.backend]).slice(0, 32));

  async function embed(texts: readonly string[]): Promise<Embeddings> {
    const keys = texts.map(keyOf);
    const missing = new Map(keys.map((key, index) => [key, texts[index]]));
    const found = new Map<string, { vector: Float32Array; truncated: boolean }>();
    const take = (index: string[], { vectors, truncated }: Embeddings): void => {
      for (const [row, key] of index.entries()) {
        if (missing.delete(key)) found.set(key, { vector: rowOf(vectors, row).slice(), truncated: truncated[row] });
      }
    };

    for (const name of (await readdir(folder).catch(() => [])).filter((file) => file.endsWith('.index')).sort()) {
      const index = (await cache.read<string[]>(join(folder, name))) ?? [];
      const wanted = index.filter((key) => missing.has(key)).length;
      const shard = wanted > 0 && (await cache.read<Shard>(join(folder, name.replace(/index$/, 'vectors'))));
      if (!shard) continue;
      take(index, shard);
      cache.secondsSaved += (shard.seconds * wanted) / index.length;
    }

    // Texts of like length share a shard, and so fill their batches.
    const rest = [...missing].sort(([, a], [, b]) => a.length - b.length);
    const total = rest.reduce((sum, [, text]) => sum + text.length, 0);
    for (let start = 0, done = 0; start < rest.length; start += SHARD_TEXTS) {
      signal?.throwIfAborted();
      onProgress?.({ step: `Embedding ${rest.length} ${rest.length === 1 ? 'text' : 'texts'}`, done, total });
      const part = rest.slice(start, start + SHARD_TEXTS);
      const index = part.map(([key]) => key);
      const began = performance.now();
      const embeddings = await encoder.embed(part.map(([, text]) => text));
      const path = join(folder, hashOf(index).slice(0, 32));
      await cache.write(`${path}.vectors`, {
        ...embeddings,
        seconds: (performance.now() - began) / 1000,
      } satisfies Shard);
      await cache.write(`${path}.index`, index);
      take(index, embeddings);
      done += part.reduce((sum, [, text]) => sum + text.length, 0);
    }

    const rows = keys.map((key) => found.get(key) as { vector: Float32Array; truncated: boolean });
    return { vectors: fromRows(rows.map(({ vector }) => vector)), truncated: rows.map(({ truncated }) => truncated) };
  }

  return { ...encoder, embed };
}

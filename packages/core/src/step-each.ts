import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Cache, Step } from './cache.ts';
import { hashOf } from './hash.ts';
import type { Progress } from './progress.ts';

export interface StepEach extends Step {
  /** How many characters of text are computed and stored at a time, which is the most that a killed run loses. */
  shardCharacters: number;
  /** What to call the work on so many texts, in progress. */
  title: (texts: number) => string;
  cache: Cache;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

interface Shard<Result> {
  results: Result[];
  seconds: number;
}

/** The index holds a text's hash, not the text. */
const keyOf = (text: string): string => createHash('sha256').update(text).digest().toString('base64', 0, 15);

/** A shard never changes, and a fit looks texts up dozens of times, so each index is read once. */
const indexes = new WeakMap<Cache, Map<string, string[]>>();

async function readIndex(cache: Cache, path: string): Promise<string[]> {
  const known = indexes.get(cache) ?? new Map<string, string[]>();
  indexes.set(cache, known);
  const index = known.get(path) ?? (await cache.read<string[]>(path));
  if (index) known.set(path, index);
  return index ?? [];
}

/**
 * A step whose result for a text does not depend on the other texts, so that each text is computed once. Results lie in
 * shards that are never changed, each with a small index: processes can share them, and a look-up reads only what it needs.
 *
 * @example
 * await stepEach(step, ['a', 'bb'], async (texts) => texts.map(({ length }) => length)); // [1, 2]
 */
export async function stepEach<Result>(
  { name, version, inputs, shardCharacters, title, cache, onProgress, signal }: StepEach,
  texts: readonly string[],
  compute: (texts: string[]) => Promise<Result[]>,
): Promise<Result[]> {
  const folder = cache.path('texts', name, hashOf([version, inputs]).slice(0, 32));
  const keys = texts.map(keyOf);
  const missing = new Map(keys.map((key, index) => [key, texts[index]]));
  const found = new Map<string, Result>();

  for (const file of (await readdir(folder).catch(() => [])).filter((entry) => entry.endsWith('.index')).sort()) {
    if (missing.size === 0) break;
    const index = await readIndex(cache, join(folder, file));
    const wanted = index.filter((key) => missing.has(key)).length;
    const shard = wanted > 0 && (await cache.read<Shard<Result>>(join(folder, file.replace(/index$/, 'results'))));
    if (!shard) continue;
    for (const [row, key] of index.entries()) if (missing.delete(key)) found.set(key, shard.results[row]);
    cache.secondsSaved += (shard.seconds * wanted) / index.length;
  }

  // Texts of like length share a shard, and so fill their batches.
  const rest = [...missing].sort(([, a], [, b]) => a.length - b.length);
  const total = rest.reduce((sum, [, text]) => sum + text.length, 0);
  for (let end = 0, done = 0; end < rest.length; ) {
    signal?.throwIfAborted();
    onProgress?.({ step: title(rest.length), done, total });
    const [start, goal] = [end, done + shardCharacters];
    while (end < rest.length && done < goal) done += rest[end++][1].length;
    const part = rest.slice(start, end);
    const index = part.map(([key]) => key);
    const began = performance.now();
    const results = await compute(part.map(([, text]) => text));
    const path = join(folder, hashOf(index).slice(0, 32));
    await cache.write(`${path}.results`, { results, seconds: (performance.now() - began) / 1000 });
    await cache.write(`${path}.index`, index);
    for (const [row, key] of index.entries()) found.set(key, results[row]);
  }
  return keys.map((key) => found.get(key) as Result);
}

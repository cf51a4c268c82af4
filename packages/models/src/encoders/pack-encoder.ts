import { Cache, hashOf } from '@ood/core';
import type { BackendOptions } from '@ood/engine';
import { loadOnce, type PackedEncoder } from '@ood/runtime/encoder';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { unreadable } from '../pretrained/tokenizer.ts';
import { packSettings } from './pack-settings.ts';
import { recipeOf } from './recipe.ts';

const packing = new Map<string, Promise<PackedEncoder>>();

/** An encoder as the plain data that an exported model holds. It gives the very vectors that `openEncoder` gives. */
export async function packEncoder(files: ModelFiles, options: BackendOptions = {}): Promise<PackedEncoder> {
  const { record } = files;
  // In 32 bits, it is as quick to write as to read back. One that has learnt a user's texts is no download, to be kept for good.
  if ((!record.bits && !record.table) || record.ownChange) return pack(files, options);
  // It is set-up, like a download, so a fresh cache keeps it.
  const cache = new Cache({ directory: options.cache?.directory });
  const path = cache.path('downloads', 'encoders', hashOf(recipeOf(record)));
  return loadOnce(packing, path, async () => {
    const stored = await cache.read<PackedEncoder>(path);
    if (stored) return stored;
    const packed = await pack(files, options);
    await cache
      .write(path, packed)
      .catch((error) => options.onWarning?.(`The encoder will be prepared again at each start. ${error.message}`));
    return packed;
  }).finally(() => packing.delete(path));
}

// What writes an encoder is seldom needed, and so loaded late.
async function pack(files: ModelFiles, options: BackendOptions): Promise<PackedEncoder> {
  if (files.record.table === 'given') return (await import('./table/read-table.ts')).readTable(files);
  if (files.record.table) return (await import('./table/distil-table.ts')).distilTable(files, options);
  const { writeGraph } = await import('./graph/write-graph.ts');
  options.signal?.throwIfAborted();
  const { maxTokens = Infinity, ...graph } = await writeGraph(files).catch(unreadable('an ONNX model', files.model));
  const settings = await packSettings(files);
  return { ...settings, ...graph, maxTokens: Math.min(maxTokens, settings.maxTokens) };
}

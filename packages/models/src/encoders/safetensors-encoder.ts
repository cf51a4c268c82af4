import type { BackendOptions } from '@ood/engine';
import { startBackend } from '@ood/engine/tensors';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { readTokenizer } from '../pretrained/tokenizer.ts';
import { openFrozenBert } from '../transformers/frozen-bert.ts';
import { MAX_TOKENS, type OpenedEncoder, pool, toEmbeddings } from './encoder.ts';

/** Their tokens' vectors are held until they are pooled. */
const TEXTS_AT_ONCE = 512;

/** BERT or RoBERTa as a sentence encoder, on our own transformer. */
export async function openSafetensorsEncoder(files: ModelFiles, options: BackendOptions): Promise<OpenedEncoder> {
  const backend = await startBackend(options);
  const bert = await openFrozenBert(files, { trainedLayers: 0, maxTokens: MAX_TOKENS }, backend);
  return {
    record: files.record,
    backend: backend.name,
    countTokens: (await readTokenizer(files.tokenizer)).countTokens,
    dispose: async () => {},
    async embed(texts) {
      const pooled: { vector: Float32Array; truncated: boolean }[] = [];
      for (let start = 0; start < texts.length; start += TEXTS_AT_ONCE) {
        for (const { states, truncated } of await bert.read(texts.slice(start, start + TEXTS_AT_ONCE))) {
          pooled.push({ vector: pool(states, files.record), truncated });
        }
      }
      return toEmbeddings(pooled);
    },
  };
}

import { normaliseRows, zeros } from '../math/matrix.ts';
import type { Encoder } from './encoder.ts';
import { floatsOf, type PackedTable } from './packed-encoder.ts';
import { openTokenizer } from './tokenizer.ts';

/** A text is the sum of its tokens' vectors. */
export function openTable(packed: PackedTable): Encoder {
  const { maxTokens } = packed;
  const tokenizer = openTokenizer(packed.tokenizer);
  const values = new Int8Array(packed.values.buffer, packed.values.byteOffset, packed.values.length);
  const scales = floatsOf(packed.scales);
  const size = values.length / scales.length;

  return {
    async embed(texts) {
      const vectors = zeros(texts.length, size);
      const { data } = vectors;
      const truncated = texts.map((text, row) => {
        const ids = tokenizer.encodeKnown(text);
        for (const id of ids.slice(0, maxTokens)) {
          const scale = scales[id];
          if (!scale) continue;
          for (let i = 0; i < size; i++) data[row * size + i] += scale * values[id * size + i];
        }
        return ids.length > maxTokens;
      });
      return { vectors: normaliseRows(vectors), truncated };
    },
    countTokens: tokenizer.countTokens,
    dispose: async () => {},
  };
}

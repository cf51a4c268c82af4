import { normaliseRows, zeros } from '../math/matrix.ts';
import type { Encoder, TokenVectors } from './encoder.ts';
import { floatsOf, type PackedTable } from './packed-encoder.ts';
import { openTokenizer } from './tokenizer.ts';

/** A text is the sum of its tokens' vectors. */
export function openTable(packed: PackedTable): Encoder {
  const { maxTokens } = packed;
  const tokenizer = openTokenizer(packed.tokenizer);
  const values = new Int8Array(packed.values.buffer, packed.values.byteOffset, packed.values.length);
  const scales = floatsOf(packed.scales);
  const size = values.length / scales.length;

  function tokensOf(text: string): TokenVectors {
    const ids = tokenizer.encodeKnown(text).slice(0, maxTokens);
    const states = zeros(ids.length, size);
    for (const [row, id] of ids.entries())
      for (let i = 0; i < size; i++) states.data[row * size + i] = scales[id] * values[id * size + i] || 0;
    return { pieces: ids.map(tokenizer.pieceOf), states, inContext: false };
  }

  return {
    async embed(texts, withTokens) {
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
      return { vectors: normaliseRows(vectors), truncated, ...(withTokens && { tokens: texts.map(tokensOf) }) };
    },
    countTokens: tokenizer.countTokens,
    dispose: async () => {},
  };
}

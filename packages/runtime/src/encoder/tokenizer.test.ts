import { Tokenizer } from '@huggingface/tokenizers';
import { tinyModelFiles } from '@ood/testing/tiny-models';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compactTokenizer } from './compact-tokenizer.ts';
import { openPackedEncoder } from './open-packed-encoder.ts';
import { openTokenizer } from './tokenizer.ts';

const WORDS = [
  '<s>',
  '<unk>',
  '▁',
  '▁Tab',
  'le',
  '▁alarm',
  'a',
  'larm',
  'al',
  'arm',
  'Table',
  '?',
  '卡',
  '🙂',
  '▁🙂🙂',
  'é',
];
const SOURCES = {
  WordPiece: tinyModelFiles('bert')['tokenizer.json'],
  BPE: tinyModelFiles('roberta')['tokenizer.json'],
  Unigram: JSON.stringify({
    added_tokens: [],
    normalizer: null,
    pre_tokenizer: { type: 'Metaspace' },
    post_processor: null,
    decoder: null,
    model: { type: 'Unigram', unk_id: 1, vocab: WORDS.map((word, id) => [word, -((id * 7) % 11)]) },
  }),
};

it.each(Object.keys(SOURCES))("%s's tokenizer, compacted and remembering words, gives the library's tokens", (name) => {
  const source = SOURCES[name];
  const [ours, library] = [openTokenizer(compactTokenizer(source)), new Tokenizer(JSON.parse(source), {})];
  const pieces = fc.oneof(
    fc.constantFrom(' ', '  ', '\n', 'Table', 'alarm', '?', '.', 'é', '\u0301', '卡', '🙂', '__proto__'),
    fc.string({ unit: 'grapheme', maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const text = parts.join('');
      expect(ours.encodePiece(text)).toEqual(library.encode(text, { add_special_tokens: false }).ids);
      expect(ours.encode(text, 10_000).ids).toEqual(library.encode(text).ids);
    }),
    { seed: 0 },
  );
});

it('a transformer says what it needs, and an encoder of another kind is refused', async () => {
  await expect(openPackedEncoder({ kind: 'transformer', graph: new Uint8Array() })).rejects.toThrow(
    /onnxruntime-web.*\{ onnx \}/,
  );
  await expect(openPackedEncoder({ kind: 'newer' })).rejects.toThrow('Update @ood/runtime');
});

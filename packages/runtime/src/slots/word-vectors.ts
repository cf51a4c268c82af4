import type { TokenVectors } from '../encoder/encoder.ts';
import { type Matrix, normaliseRows, zeros } from '../math/matrix.ts';
import type { Word } from './split-words.ts';
import { fold } from './split-words.ts';

/** How tokenizers mark a piece's place in its word. */
const MARKER = /^(?:##(?=.)|[▁Ġ])/;

/**
 * The mean of each word's pieces, less the text's mean if the encoder mixes the text into them, at length 1. The tokenizer
 * gives no offsets, so each piece is looked for in the words. A word that it cannot read keeps zeros.
 */
export function wordVectors(words: readonly Word[], { pieces, states, inContext }: TokenVectors): Matrix {
  const { columns, data } = states;
  const vectors = zeros(words.length, columns);
  const mean = new Float32Array(columns);
  if (inContext)
    for (let row = 0; row < states.rows; row++)
      for (let i = 0, from = row * columns; i < columns; i++) mean[i] += data[from + i] / states.rows;

  const letters = words.map(({ form }) => form).join('');
  let [cursor, word, wordStart] = [0, 0, 0];
  for (const [row, written] of pieces.entries()) {
    const piece = fold(written.replace(MARKER, ''));
    const start = piece === '' ? -1 : letters.indexOf(piece, cursor);
    if (start < 0) continue;
    cursor = start + piece.length;
    while (wordStart + words[word].form.length <= start) wordStart += words[word++].form.length;
    // In a script without spaces, a piece may cover several words.
    for (let covered = word, at = wordStart; at < cursor; at += words[covered++].form.length)
      for (let i = 0, from = row * columns, to = covered * columns; i < columns; i++)
        vectors.data[to + i] += data[from + i] - mean[i];
  }
  return normaliseRows(vectors);
}

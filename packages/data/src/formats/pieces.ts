import type { JsonValue } from '../json/json-value.ts';
import { warn } from '../messages.ts';

/** A text that is cut into pieces at its slots: [{text}, …]. */
export function joinPieces(pieces: JsonValue): string {
  const texts = pieces.map((piece) => {
    const text = piece.get('text');
    if (text.value === undefined) warn(piece.source, piece.line, 'this piece has no "text", so the example lacks it.');
    return text.piece();
  });
  return texts.join('');
}

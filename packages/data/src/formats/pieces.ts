import { fromPieces, type Marked } from '@ood/runtime/markup';
import type { JsonValue } from '../json/json-value.ts';
import { warn } from '../messages.ts';
import { meaningOf } from './meaning-of.ts';
import type { Entity } from './placeholders.ts';

/** What a piece's other keys mean. Its name is empty if it is no slot. */
export type SlotOf = (piece: JsonValue) => { name: string; entity?: Entity };

/** A text that is cut into pieces at its slots: [{text}, …]. */
export function joinPieces(pieces: JsonValue, slotOf: SlotOf): Marked {
  return fromPieces(
    pieces.map((piece) => {
      const text = piece.get('text');
      if (text.value === undefined)
        warn(piece.source, piece.line, 'this piece has no "text", so the example lacks it.');
      const { name, entity } = slotOf(piece);
      return { text: text.piece(), name, ...meaningOf(entity, text.text()) };
    }),
  );
}

// "@ood/runtime/markup": how a text's slots are marked, for the readers and writers of files.
export { fromPieces, fromSpans, type Marked, type Piece, splitAt } from './pieces.ts';
export { readMarkup, withoutMarkup, writeMarkup } from './slot-markup.ts';

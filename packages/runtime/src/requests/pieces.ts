import { ownLines } from '../reader/own-lines.ts';
import { blankPastMatters } from '../reader/past-matters.ts';
import { wordsOf } from '../reader/words.ts';
import type { Several } from './several.ts';

export interface Piece {
  start: number;
  end: number;
  /** What parts it from the piece before: a word such as "also", a plain "and", the end of a sentence, or a comma. */
  joint: 'also' | 'and' | 'stop' | 'comma';
}

/** How far into a message requests are looked for, in characters, and in how many of its pieces. */
const [SEARCHED, MOST_PIECES] = [20_000, 10];

/** The stretches between a message's joining words and stops that have a topic of their own, or that an "also" sets apart. */
export function piecesOf(message: string, { idle, wording }: Several): Piece[] {
  const read = message.slice(0, SEARCHED);
  if (read.search(wording.joint) < 0) return [];
  const text = blankPastMatters(read, wording);
  const own = ownLines(
    text
      .split('\n')
      .map((line) => line.trim())
      .join('\n'),
  );
  const pieces: Piece[] = [];
  let [start, joint] = [text.search(/\S|$/), 'stop' as Piece['joint']];
  for (const { 0: gap, index } of [...text.matchAll(wording.joint), { 0: '', index: text.length }]) {
    const piece = text.slice(start, index).trimEnd();
    const word = wording.furtherJoint.test(gap) ? 'also' : /and|&/i.test(gap) && 'and';
    const words = wordsOf(piece);
    const isListed = (joint === 'also' || word === 'also') && words.length > 2;
    if ((isListed || words.some((own) => !idle.has(own))) && own.includes(piece))
      pieces.push({ start, end: start + piece.length, joint });
    joint = word || (/^[,，、]/.test(gap) ? 'comma' : 'stop');
    start = index + gap.length;
  }
  if (pieces.length <= MOST_PIECES) return pieces;
  const asking = pieces.filter(({ start, end }) => wording.asks.test(text.slice(start, end)));
  return asking.length > MOST_PIECES
    ? [...asking.slice(0, MOST_PIECES / 2), ...asking.slice(-MOST_PIECES / 2)]
    : asking;
}

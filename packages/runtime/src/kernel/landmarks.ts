import { groupBy } from '@ood/core/tally';
import { charNgrams } from '../head/char-ngrams.ts';
import { pickInputs } from '../head/features.ts';
import type { HeadRows } from '../head/head-rows.ts';
import { type Head, openHead } from '../head/score-head.ts';
import { rowsOf } from '../math/matrix.ts';
import { topIndices } from '../math/vector.ts';
import type { Tools } from '../model/engine.ts';
import type { Landmarks } from '../policy/evidence.ts';
import { SUBSTANCE } from '../reader/courtesies.ts';

/** So many examples place a median well enough. */
const EXAMPLES_SCORED = { ofIntent: 8, inAll: 200 };

/** Model-written. An encoder puts such strings near the middle of everything, so they can outscore unrelated sentences. */
const NONSENSE = [
  'sdfkj lkjh',
  'gnarp flib wozzle',
  'qwpo',
  'brzt klem',
  'uu ii oo',
  'plonth',
  'vrelk snib droob',
  'jjkkll mmnn',
];

const spread = (rows: number[], most: number): number[] =>
  rows.filter((_, place) => place % Math.ceil(rows.length / most) === 0);

/** What the head makes of its own examples and of unrelated texts, which says what its scores mean under any encoder. */
export async function findLandmarks(
  head: Head,
  rows: HeadRows,
  isWritten: (row: number) => boolean,
  { encoder, algebra }: Tools,
): Promise<Landmarks> {
  const all = [...rows.labels.keys()].filter((row) => rows.sources[row] >= 0);
  // Written examples are more varied than real ones, and count only where there are no others.
  const examples = all.every(isWritten) ? all : all.filter((row) => !isWritten(row));
  // Each intent gives about as many, since one from a template may have most of the rows.
  const byIntent = [...groupBy(examples, (row) => rows.labels[row]).values()];
  const some = spread(
    byIntent.flatMap((own) => spread(own, EXAMPLES_SCORED.ofIntent)),
    EXAMPLES_SCORED.inAll,
  );
  const scoreHead = openHead(head, algebra);
  const ofExamples = rowsOf((await scoreHead(pickInputs(rows, some))).scores);
  const ofTexts = async (texts: string[]): Promise<Float32Array[]> =>
    rowsOf((await scoreHead({ vectors: (await encoder.embed(texts)).vectors, ngrams: texts.map(charNgrams) })).scores);
  const ranked = (scores: Float32Array[], rank: number): number[] =>
    scores.map((own) => -own[topIndices(own, 2)[rank]]);
  return {
    own: ranked(ofExamples, 0),
    rivals: ranked(ofExamples, 1),
    unrelated: ranked(await ofTexts(SUBSTANCE), 0),
    nonsense: ranked(await ofTexts(NONSENSE), 0),
  };
}

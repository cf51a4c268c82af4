// Which texts are alike, with no labels to go by. Similarity mixes the encoder's cosine with that of character n-grams.
import { type Algebra, rowOf, topIndices } from '@ood/runtime/math';
import {
  charNgrams,
  type Features,
  type InvertedIndex,
  invert,
  type Lexicon,
  similarities,
  sliceFeatures,
  toFeatures,
} from '@ood/runtime/similarity';
import type { Embedded } from './score-log.ts';

export interface Neighbour {
  row: number;
  similarity: number;
}

export interface Neighbourhood {
  lexicon: Lexicon;
  /** Each text's nearest others, the nearest first. */
  neighbours: Neighbour[][];
}

const NGRAM_SHARE = 0.3;
const NEIGHBOURS = 20;
/** How many of a text's neighbours vote on its n-grams, and what an n-gram that none shares keeps of its weight. */
const AGREEMENT = { neighbours: 12, floor: 0.02, doubt: 3 };
const BLOCK_CELLS = 1 << 22;

/**
 * The vectors alone find the first neighbours. Each pass then weighs an n-gram by how often neighbours agree on it, which
 * raises "excel" and sinks "please", and finds the neighbours again.
 */
export async function findNeighbourhood(
  { texts, vectors }: Embedded,
  passes: number,
  algebra: Algebra,
): Promise<Neighbourhood> {
  const ngrams = texts.map(charNgrams);
  const index = invert(ngrams);
  let neighbours = await findNeighbours({ dense: vectors, sparse: [] }, algebra);
  for (let pass = 1; ; pass++) {
    const lexicon = weighByAgreement(index, neighbours);
    neighbours = await findNeighbours(toFeatures({ vectors, ngrams }, lexicon), algebra);
    if (pass === passes) return { lexicon, neighbours };
  }
}

export function featuresOf({ texts, vectors }: Embedded, lexicon: Lexicon): Features {
  return toFeatures({ vectors, ngrams: texts.map(charNgrams) }, lexicon);
}

async function findNeighbours(features: Features, algebra: Algebra): Promise<Neighbour[][]> {
  const { rows } = features.dense;
  const index = invert(features.sparse);
  const blockRows = Math.ceil(BLOCK_CELLS / rows);
  const found: Neighbour[][] = [];
  for (let start = 0; start < rows; start += blockRows) {
    const block = await similarities(sliceFeatures(features, start, start + blockRows), features.dense, index, algebra);
    for (let place = 0; place < block.rows; place++) {
      const values = rowOf(block, place);
      const others = topIndices(values, NEIGHBOURS + 1).filter((row) => row !== start + place);
      found.push(others.slice(0, NEIGHBOURS).map((row) => ({ row, similarity: values[row] })));
    }
  }
  return found;
}

function weighByAgreement({ keys, starts, rows }: InvertedIndex, neighbours: Neighbour[][]): Lexicon {
  const texts = neighbours.length;
  const voters = Math.min(AGREEMENT.neighbours, Math.ceil(texts / 10));
  const weigh = (count: number, agreement: number): number =>
    (Math.log((1 + texts) / (1 + count)) + 1) * (AGREEMENT.floor + Math.max(0, agreement - count / texts));
  const lastHeld = new Int32Array(texts).fill(-1);
  const weights = Float32Array.from(keys, (_, place) => {
    const holders = rows.subarray(starts[place], starts[place + 1]);
    for (const row of holders) lastHeld[row] = place;
    let agreeing = 0;
    for (const row of holders)
      for (const other of neighbours[row].slice(0, voters)) if (lastHeld[other.row] === place) agreeing++;
    return weigh(holders.length, agreeing / voters / (holders.length + AGREEMENT.doubt));
  });
  return { keys, weights, unseen: weigh(0, 0), share: NGRAM_SHARE, frequent: new Int32Array(0) };
}

import { open } from 'node:fs/promises';
import { Random } from '@ood/core';
import { InputError } from '@ood/core/errors';
import type { Vocabulary } from '@ood/data';
import { fromRows, type Matrix } from '@ood/runtime/math';

/** Frozen word vectors. The matrix's first two rows are the sentence boundary and any word not listed. */
export interface WordVectors {
  words: string[];
  matrix: Matrix;
}

const GLOVE_SIZE = 100;
/** About the deviation of GloVe's own numbers. */
const RANDOM_SCALE = 0.5;

/**
 * Vectors for a vocabulary's words, from a text file in GloVe's or word2vec's format. A common word that the file lacks
 * gets a fixed random vector, as every one does when there is no file.
 *
 * @param extraWords how many of the file's first words to keep besides, so that a word unseen in training can be read
 */
export async function buildWordVectors(vocabulary: Vocabulary, file?: string, extraWords = 0): Promise<WordVectors> {
  const wanted = (word: string, rank: number): boolean => rank < extraWords || vocabulary.counts.has(word);
  const { vectors, size } = file
    ? await readVectors(file, wanted)
    : { vectors: new Map<string, Float32Array>(), size: GLOVE_SIZE };
  const random = new Random(0);
  const draw = (): Float32Array => Float32Array.from({ length: size }, () => random.normal() * RANDOM_SCALE);
  const special = [draw(), draw()];
  for (const word of vocabulary.commonWords) if (!vectors.has(word)) vectors.set(word, draw());
  return { words: [...vectors.keys()], matrix: fromRows([...special, ...vectors.values()]) };
}

async function readVectors(
  file: string,
  wanted: (word: string, rank: number) => boolean,
): Promise<{ vectors: Map<string, Float32Array>; size: number }> {
  const vectors = new Map<string, Float32Array>();
  let [size, line, rank] = [0, 0, 0];
  try {
    for await (const row of (await open(file)).readLines()) {
      line++;
      const text = row.trim();
      const isCountHeader = rank === 0 && /^\d+\s+\d+$/.test(text);
      if (text === '' || isCountHeader) continue;
      size ||= text.split(/[ \t]+/).length - 1;
      // The word is copied, since a slice of the line would keep its whole chunk of the file in memory.
      const word = Buffer.from(text.split(/[ \t]/, 1)[0].toLowerCase()).toString();
      if (!(wanted(word, rank++) || rank === 1) || vectors.has(word)) continue;
      const vector = Float32Array.from(text.split(/[ \t]+/).slice(1), Number);
      if (size === 0 || vector.length !== size || !vector.every(Number.isFinite)) {
        const expected = `expected a word and ${size || 'its'} numbers, separated by spaces`;
        throw new InputError(`${expected}; found ${JSON.stringify(text.slice(0, 40))}.`, { file, line });
      }
      if (wanted(word, rank - 1)) vectors.set(word, vector);
    }
  } catch (error) {
    throw error instanceof InputError ? error : InputError.fromFile(file, error);
  }
  if (size === 0) throw new InputError('the file holds no word vectors.', { file });
  return { vectors, size };
}

import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Cache } from '@ood/core';
import { Vocabulary } from '@ood/data';
import { rowOf } from '@ood/runtime/math';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { zipSync } from 'fflate';
import { expect, it, vi } from 'vitest';
import { COMMIT, serveHub } from '../testing/hub-server.ts';
import { findGlove } from './glove.ts';
import { buildWordVectors } from './word-vectors.ts';

const vocabulary = new Vocabulary(
  [
    ['play', 3],
    ['zork', 2],
    ['jazz', 1],
    ['blip', 1],
  ],
  2,
);
const CLEAN = 'the 1 2\nof 3 4\njazz 5 6\nplay 7 8\n';

async function read(content, extraWords = 1) {
  const file = join(await temporaryFolder(), 'vectors.txt');
  await writeFile(file, content);
  return buildWordVectors(vocabulary, file, extraWords);
}

it("keeps the training words and the file's first ones, and draws a vector for a common word that it lacks", async () => {
  const { words, matrix } = await read(CLEAN);
  expect(words).toEqual(['the', 'jazz', 'play', 'zork']);
  expect([2, 3, 4].map((row) => [...rowOf(matrix, row)])).toEqual([
    [1, 2],
    [5, 6],
    [7, 8],
  ]);
  expect((await read(CLEAN, 0)).words).toEqual(['jazz', 'play', 'zork']);
});

it.each([
  ["word2vec's header", `4 2\n${CLEAN}`],
  ['a byte-order mark, CRLF and empty lines', `\ufeff${CLEAN.replaceAll('\n', ' \r\n\r\n')}`],
  ['tabs and capitals', CLEAN.replaceAll(' ', '\t').toUpperCase()],
])('reads a file with %s as the clean one', async (_, content) => {
  expect(await read(content)).toEqual(await read(CLEAN));
});

it.each([
  ['the 1 2\nplay 7\n', 'line 2: expected a word and 2 numbers'],
  ['text,label\n', 'line 1: expected a word and its numbers'],
  ['', 'holds no word vectors'],
])('refuses %j', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

it("takes GloVe from the user's file, or else out of the Hub's archive, once", async () => {
  const zip = zipSync({ 'glove.6B.50d.txt': Buffer.from('no'), 'glove.6B.100d.txt': Buffer.from(CLEAN) });
  const archive = {
    id: 'a/b',
    revision: COMMIT,
    file: 'g.zip',
    sha256: createHash('sha256').update(zip).digest('hex'),
  };
  const { requests } = await serveHub({ 'g.zip': zip });
  const options = { cache: new Cache({ directory: await temporaryFolder() }) };
  vi.stubEnv('OOD_GLOVE', 'mine.txt');
  expect(await findGlove(options, archive)).toBe('mine.txt');
  vi.stubEnv('OOD_GLOVE', '');
  await Promise.all([findGlove(options, archive), findGlove(options, archive)]);
  expect(await readFile(await findGlove(options, archive), 'utf8')).toBe(CLEAN);
  expect(requests).toHaveLength(1);
  await expect(findGlove(options)).rejects.toThrow(/stanfordnlp\/glove.*404.*Set OOD_GLOVE/);
});

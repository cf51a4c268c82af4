import { readFile } from 'node:fs/promises';
import { hashOf } from '@ood/core';
import { loadDataset } from '@ood/data';
import { TUNING_RECIPE, TUNINGS } from '@ood/models/tuning';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { writeFiles } from '@ood/testing/tiny-models';
import { expect, it } from 'vitest';
import { sharedTexts } from './benchmark-rows.ts';
import { CORPUS_FOLDER, readCorpus } from './corpus.ts';

const bots = await readCorpus(CORPUS_FOLDER);

// The benchmarks are not ours to commit. The command reads them all, and writes no change from a corpus that has a row of one.
it.each(Object.keys(TUNINGS))(
  'the corpus is the one that "npm run tune" found free of benchmark rows, and made the change of %s from',
  async (id) => {
    const file = await readFile(
      new URL(`../../../../packages/models/changes/${TUNINGS[id].change}.safetensors`, import.meta.url),
    );
    const header = JSON.parse(file.subarray(8, 8 + Number(file.readBigUInt64LE())));
    expect(header.__metadata__).toEqual({ corpus: hashOf(bots), seed: '0', recipe: JSON.stringify(TUNING_RECIPE) });
  },
);

it("a benchmark's row is found whatever its case and punctuation, among texts and near misses", async () => {
  const { train, validation, test } = await loadDataset('sample');
  const rows = [...train, ...validation, ...test].map(({ text }) => text);
  const planted = { texts: ['no such row', `${rows[0].toUpperCase()}!`], misses: [` ${rows.at(-1)}`] };
  expect(sharedTexts([...bots, [planted]], rows)).toEqual([planted.texts[1], planted.misses[0]]);
});

it('a bot is read by intent, and a bad line is named', async () => {
  const read = async (content) => readCorpus(await writeFiles(await temporaryFolder(), { 'bot.tsv': content }));
  expect(await read('a\tvalid\tone\r\nb\tvalid\t"two\r\n\r\na\tmiss\tthree')).toEqual([
    [
      { texts: ['one'], misses: ['three'] },
      { texts: ['"two'], misses: [] },
    ],
  ]);
  await expect(read('a\tvalid\tone\na\ttwo\n')).rejects.toThrow(/bot\.tsv, line 2: expected an intent/);
});

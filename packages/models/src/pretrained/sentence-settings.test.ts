import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { rowsOf } from '@ood/runtime/math';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { tinyEncoderFiles, tinyModelFiles, writeFiles } from '@ood/testing/tiny-models';
import { describe, expect, it } from 'vitest';
import oracle from '../fixtures/sentences.json' with { type: 'json' };
import { findEncoder, findModel, findRecordedModel, SENTENCE_ENCODER } from '../index.ts';
import { embedWith, emptyCache, folderWith, leastCosine } from '../testing/encoders.ts';
import { serveHub } from '../testing/hub-server.ts';

const LAYERED = oracle.cases['Dense and Normalize'];
const closeTo = (vectors) => vectors.map((row) => row.map((value) => expect.closeTo(value, 4)));
const layeredWith = (change) => {
  const changed = structuredClone(LAYERED);
  change(changed.files);
  return folderWith(tinyEncoderFiles(changed));
};
async function vectorsOf(name, options) {
  const { vectors } = await embedWith(await findModel(name, SENTENCE_ENCODER, options), oracle.texts, options);
  return rowsOf(vectors).map((row) => [...row]);
}

describe("gives Sentence Transformers' vectors", () => {
  it.each(Object.entries(oracle.cases))('for %s', async (_, encoder) => {
    const [folder, options] = [await folderWith(tinyEncoderFiles(encoder)), await emptyCache()];
    expect(await vectorsOf(folder, options)).toEqual(closeTo(encoder.vectors));
    const { vectors } = await embedWith(await findEncoder(folder, options), oracle.texts, options);
    expect(leastCosine(vectors, encoder.vectors)).toBeGreaterThan(0.999);
  });

  it.each([LAYERED, oracle.cases['weights in a subfolder']])(
    'from the Hub, and then with no network',
    async (encoder) => {
      const [hub, options] = [await serveHub(tinyEncoderFiles(encoder)), await emptyCache()];
      await findModel('someone/encoder', SENTENCE_ENCODER, options);
      hub.stop();
      expect(await vectorsOf('someone/encoder', options)).toEqual(closeTo(encoder.vectors));
    },
  );
});

it('runs a record of format 1 as it did, whatever the modules say', async () => {
  const [folder, options] = [
    await layeredWith((files) => files['modules.json'].push({ path: '', type: 'LSTM' })),
    await emptyCache(),
  ];
  const { record } = await findModel(await folderWith(tinyModelFiles('bert')), SENTENCE_ENCODER, options);
  const { settings, ...released } = record;
  const files = await findRecordedModel(released, SENTENCE_ENCODER, options, folder);
  const { vectors, truncated } = await embedWith(files, oracle.texts, options);
  expect(leastCosine(vectors, oracle.cases.BERT.vectors.slice(0, 3))).toBeCloseTo(1, 5);
  expect(truncated).toEqual([false, false, false, true]);
});

it.each([
  ['e5-small-v2', {}, 'query: '],
  ['multilingual-e5-base', {}, 'query: '],
  ['multilingual-e5-large-instruct', {}, ''],
  ['e5-small/mine', {}, ''],
  ['mine', { query: 'query: ', passage: 'passage: ' }, 'query: '],
  ['mine', { query: 'Represent this sentence for searching relevant passages: ' }, ''],
  ['mine', { query: 'search_query: ', classification: 'classification: ' }, 'classification: '],
])('%s with the prompts %j is given "%s"', async (name, prompts, prompt) => {
  const files = tinyEncoderFiles({ model: 'bert', files: { 'config_sentence_transformers.json': { prompts } } });
  const folder = await writeFiles(join(await temporaryFolder(), name), files);
  expect((await findEncoder(folder, await emptyCache())).record.settings.prompt).toBe(prompt);
});

it.each([
  [
    (files) => Object.assign(files['modules.json'][2], { type: 'sentence_transformers.models.LSTM' }),
    'the module "LSTM" is not',
  ],
  [
    (files) => Object.assign(files['modules.json'][0], { type: 'custom_st.Transformer' }),
    '"custom_st.Transformer" is not',
  ],
  [(files) => files['modules.json'].splice(1, 1), 'the module "Dense" is not supported here'],
  [(files) => Object.assign(files['modules.json'][1], { path: '../elsewhere' }), 'not within its folder'],
  [
    (files) => Object.assign(files['1_Pooling/config.json'], { pooling_mode: 'median' }),
    '"pooling_mode" cannot be "median"',
  ],
  [
    (files) => Object.assign(files['2_Dense/config.json'], { activation_function: 'torch.nn.Mish' }),
    'cannot be "torch.nn.Mish"',
  ],
  [(files) => Object.assign(files['2_Dense/config.json'], { use_residual: true }), '"use_residual" cannot be true'],
  [(files) => delete files['2_Dense/model.safetensors'], /needs .*2_Dense\/model.safetensors.*pytorch_model.bin/],
  [(files) => delete files['1_Pooling/config.json'], 'lacks 1_Pooling/config.json'],
  [(files) => Object.assign(files, { 'config.json': { model_type: 't5' } }), /"t5" is not supported.*mpnet/],
])('refuses by name what it does not support (%#)', async (change, message) => {
  await expect(findEncoder(await layeredWith(change), await emptyCache())).rejects.toThrow(message);
});

it("notices a change in a Dense layer's weights", async () => {
  const [folder, options] = [await folderWith(tinyEncoderFiles(LAYERED)), await emptyCache()];
  const { record } = await findEncoder(folder, options);
  await appendFile(join(folder, '4_Dense/model.safetensors'), '!');
  await expect(findRecordedModel(record, SENTENCE_ENCODER, options)).rejects.toThrow(/4_Dense.*its checksum is not/);
});

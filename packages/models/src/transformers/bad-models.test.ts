import { truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Cache } from '@ood/core';
import { startBackend } from '@ood/engine/tensors';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { tinyModelFiles, writeTinyModel } from '@ood/testing/tiny-models';
import { expect, it } from 'vitest';
import { FILLER, FILTER, findModel, TUNED_ENCODER } from '../index.ts';
import { serveHub } from '../testing/hub-server.ts';
import { openFrozenBert, openMaskFiller, openPairClassifier } from '../transformers.ts';

const backend = await startBackend({ backend: 'wasm' });
const find = async (name, role) => findModel(name, role, { cache: new Cache({ directory: await temporaryFolder() }) });
const folderOf = async (name, change) => writeTinyModel(await temporaryFolder(), name, change);
const encodeWith = async (name, trainedLayers = 0) =>
  (await openFrozenBert(await find(name, TUNED_ENCODER), { trainedLayers, maxTokens: 64 }, backend)).read(['hi']);
const BIAS = 'encoder.layer.2.output.dense.bias';

it.each([
  [
    ({ config }) => Object.assign(config, { model_type: 'mpnet' }),
    /config.json: the architecture "mpnet" .*bert, roberta/,
  ],
  [({ config }) => Object.assign(config, { hidden_act: 'relu' }), '"hidden_act" cannot be "relu". Only "gelu"'],
  [
    ({ config }) => Object.assign(config, { position_embedding_type: 'relative_key' }),
    '"position_embedding_type" cannot',
  ],
  [({ config }) => Object.assign(config, { num_attention_heads: 3 }), '3 heads do not divide'],
  [({ config }) => Object.assign(config, { num_hidden_layers: 4 }), /the tensor "encoder.layer.3.*" is missing/],
  [({ tensors }) => delete tensors[BIAS], `the tensor "${BIAS}" is missing`],
  [
    ({ tensors }) => tensors[BIAS].shape.splice(0, 1, 2, 8),
    `"${BIAS}" has the shape [2,8], and the config asks for [16]`,
  ],
  [({ tensors }) => Object.assign(tensors[BIAS], { dtype: 'I32' }), 'is of type I32'],
  [({ tensors }) => Object.assign(tensors[BIAS], { values: new Float32Array(4) }), 'do not fit its shape'],
  [({ tensors }) => tensors[BIAS].values.fill(Number.NaN), `"${BIAS}" holds NaN`],
])('names the fault of a model (%#)', async (change, message) => {
  await expect(encodeWith(await folderOf('bert', change))).rejects.toThrow(message);
});

it.each([0, 5, 100, 20_000])('names a file that is cut off at %i bytes', async (bytes) => {
  const folder = await folderOf('bert');
  await truncate(join(folder, 'model.safetensors'), bytes);
  await expect(encodeWith(folder)).rejects.toThrow(`model.safetensors: the file is cut off at ${bytes} of`);
});

it("names a tokenizer that is another model's", async () => {
  const folder = await folderOf('bert', ({ config, tensors }) => {
    config.vocab_size = 4;
    tensors['embeddings.word_embeddings.weight'] = { shape: [4, 16], values: new Float32Array(64) };
  });
  await expect(encodeWith(folder)).rejects.toThrow(
    /tokenizer does not fit it: it gives token \d+, and the model has 4/,
  );
});

it('names a Git LFS pointer in place of the weights', async () => {
  const folder = await folderOf('bert');
  await writeFile(join(folder, 'model.safetensors'), 'version https://git-lfs.github.com/spec/v1\n');
  await expect(encodeWith(folder)).rejects.toThrow('not a safetensors file');
});

it('refuses an architecture on the Hub before it fetches the weights', async () => {
  const hub = await serveHub(tinyModelFiles('bart'));
  await expect(encodeWith('someone/bart')).rejects.toThrow('the architecture "bart" is not supported here');
  // The one request for them is the HEAD that asks for the commit.
  expect(hub.requests.filter(({ url }) => url.endsWith('.safetensors'))).toHaveLength(1);
});

it('refuses a model that is not made for its role, and more trained layers than there are', async () => {
  await expect(find(await folderOf('bert'), FILLER)).rejects.toThrow('Supported: bart.');
  await expect(find('Xenova/all-MiniLM-L6-v2', TUNED_ENCODER)).rejects.toThrow('has no model.safetensors');
  const headless = await folderOf('bart', ({ config }) => Object.assign(config, { id2label: { 0: 'a' } }));
  await expect(openPairClassifier(await find(headless, FILTER), backend)).rejects.toThrow(
    'classification_head.dense.weight',
  );
  await expect(encodeWith(await folderOf('bert'), 4)).rejects.toThrow('Cannot train 4 layers');
});

it('refuses a sentence that is too long to fill, and takes none at all', async () => {
  const filler = await openMaskFiller(await find(await folderOf('bart'), FILLER), backend);
  await expect(filler.fill([{ before: '🙂'.repeat(400), after: '' }], { beams: 2 })).rejects.toThrow(
    'up to 390 tokens',
  );
  expect(await filler.fill([], { beams: 2 })).toEqual([]);
});

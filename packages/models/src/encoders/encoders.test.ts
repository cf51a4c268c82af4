import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Cache } from '@ood/core';
import { dot, fromRows, rowOf } from '@ood/runtime/math';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { tinyModelFiles } from '@ood/testing/tiny-models';
import { describe, expect, it, vi } from 'vitest';
import oracle from '../fixtures/encoder.json' with { type: 'json' };
import { DEFAULT_ENCODER, findModel, findRecordedModel, openEncoder, SENTENCE_ENCODER } from '../index.ts';
import { emptyCache, folderWith } from '../testing/encoders.ts';
import { COMMIT, serveHub } from '../testing/hub-server.ts';
import { cacheEmbeddings } from './cache-embeddings.ts';

const findEncoder = (name, options) => findModel(name, SENTENCE_ENCODER, options);
const findRecordedEncoder = (record, ...rest) => findRecordedModel(record, SENTENCE_ENCODER, ...rest);
const SAFETENSORS_TWIN = 'sentence-transformers/all-MiniLM-L6-v2';
const FILES = { 'onnx/model.onnx': 'weights', 'tokenizer.json': '{}' };

const encoderFolder = () => folderWith(FILES);

it.each([
  [DEFAULT_ENCODER, 'native'],
  [DEFAULT_ENCODER, 'wasm'],
  [SAFETENSORS_TWIN, 'wasm'],
])('%s on %s agrees with Python, and flags a text that it cuts', async (name, backend) => {
  const role = { ...SENTENCE_ENCODER, formats: [name === DEFAULT_ENCODER ? 'onnx' : 'safetensors'] };
  const encoder = await openEncoder(await findModel(name, role, { cache: new Cache() }), { backend });
  const { vectors, truncated } = await encoder.embed(oracle.texts);
  const cosines = oracle.texts.map((_, a) => oracle.texts.map((_, b) => dot(rowOf(vectors, a), rowOf(vectors, b))));
  expect(cosines).toEqual(oracle.cosines.map((row) => row.map((cosine) => expect.closeTo(cosine, 5))));
  expect(truncated).toEqual([false, false, false, false, false, true]);
});

describe('finding an encoder', () => {
  it('pins a Hub id to its commit, sends the token, and then needs no network', async () => {
    const hub = await serveHub({ ...FILES, '1_Pooling/config.json': '{"pooling_mode_cls_token": true}' });
    vi.stubEnv('HF_TOKEN', 'secret');
    const options = await emptyCache();
    const found = await findEncoder('someone/encoder', options);
    expect(found.record).toMatchObject({ id: 'someone/encoder', revision: COMMIT, pooling: 'first' });
    expect(new Set(hub.requests.map(({ authorization }) => authorization))).toEqual(new Set(['Bearer secret']));
    hub.stop();
    expect(await findEncoder('someone/encoder', options)).toEqual(found);
    expect(await findRecordedEncoder(found.record, options)).toEqual(found);
  });

  it('takes safetensors where the Hub has no ONNX file', async () => {
    await serveHub(tinyModelFiles('bert'));
    const files = await findEncoder('someone/encoder', await emptyCache());
    expect(files.record).toMatchObject({ format: 'safetensors', pooling: 'mean' });
    expect((await (await openEncoder(files, { backend: 'wasm' })).embed(['a', 'b'])).vectors).toMatchObject({
      rows: 2,
      columns: 16,
    });
  });

  it('says how to use a folder when the Hub is out of reach, or lacks the model', async () => {
    const hub = await serveHub({});
    await expect(findEncoder('someone/typo', await emptyCache())).rejects.toThrow(/404.*spelled.*in a folder/);
    hub.stop();
    await expect(findEncoder(DEFAULT_ENCODER, await emptyCache())).rejects.toThrow(
      /ECONNREFUSED.*in a folder.*--encoder/,
    );
  });

  it('takes a copy in place of the recorded folder, but not another encoder', async () => {
    const [options, first, copy] = [await emptyCache(), await encoderFolder(), await encoderFolder()];
    const { record } = await findEncoder(first, options);
    expect((await findRecordedEncoder(record, options, copy)).model).toBe(join(copy, 'onnx/model.onnx'));
    await appendFile(join(first, 'onnx/model.onnx'), '!');
    await expect(findRecordedEncoder(record, options)).rejects.toThrow(/model\.onnx: its checksum is not/);
  });

  it('names what a folder lacks, and a file that is no encoder', async () => {
    const options = await emptyCache();
    await expect(findEncoder(await temporaryFolder(), options)).rejects.toThrow('has no onnx/model.onnx');
    await expect(findEncoder('./nowhere', options)).rejects.toThrow('no such encoder folder');
    await expect(findModel('static', SENTENCE_ENCODER, options)).rejects.toThrow('only for the default method');
    await expect(openEncoder(await findEncoder(await encoderFolder(), options), {})).rejects.toThrow(
      'cannot be read as',
    );
  });
});

it('the cache has each text embedded once, whatever its order or company', async () => {
  const embed = vi.fn(async (texts) => ({
    vectors: fromRows(texts.map((text) => [text.length, text.charCodeAt(0)])),
    truncated: texts.map((text) => text.length > 2),
  }));
  const encoder = { record: { checksums: 'x', pooling: 'mean' }, backend: 'native', embed };
  const options = await emptyCache();
  await cacheEmbeddings(encoder, options).embed(['ccc', 'a', 'a']);
  const texts = ['bb', 'a', 'ccc', 'bb'];
  const cached = await cacheEmbeddings(encoder, options).embed(texts);
  await cacheEmbeddings(encoder, { cache: new Cache({ directory: options.cache.directory, fresh: true }) }).embed([
    'a',
  ]);
  expect(embed.mock.calls.flat()).toEqual([['a', 'ccc'], ['bb'], ['a']]);
  expect(cached).toEqual(await embed(texts));
});

import { Cache, Random } from '@ood/core';
import { startAlgebra } from '@ood/engine';
import { openPackedEncoder } from '@ood/runtime/encoder';
import { dot, fromRows, rowOf, rowsOf } from '@ood/runtime/math';
import { drawTensors, tinyModelFiles, toSafetensors } from '@ood/testing/tiny-models';
import { describe, expect, it } from 'vitest';
import oracle from '../../fixtures/sentences.json' with { type: 'json' };
import { findEncoder, findRecordedModel, packEncoder, SENTENCE_ENCODER } from '../../index.ts';
import { embedWith, emptyCache, folderWith, leastCosine } from '../../testing/encoders.ts';
import { serveHub } from '../../testing/hub-server.ts';
import { principalComponents } from './principal-components.ts';

function tableFiles({ shapes, mapping, files }) {
  const tensors = drawTensors(shapes);
  if (mapping) tensors.mapping = { dtype: 'I64', shape: [mapping.length], values: BigInt64Array.from(mapping, BigInt) };
  return {
    ...Object.fromEntries(Object.entries(files).map(([name, data]) => [name, JSON.stringify(data)])),
    'tokenizer.json': tinyModelFiles('bert')['tokenizer.json'],
    'model.safetensors': toSafetensors(tensors),
    'onnx/model.onnx': 'Published tables come with one, which is no transformer.',
  };
}

describe("gives Model2Vec's vectors", () => {
  const plain = oracle.tables['a table'];
  async function check(name, { vectors: expected }) {
    const options = await emptyCache();
    const { vectors } = await embedWith(await findEncoder(name, options), oracle.texts, options);
    expect(leastCosine(vectors, expected)).toBeGreaterThan(0.9999);
  }

  it.each(Object.entries(oracle.tables))('for %s', async (_, table) =>
    check(await folderWith(tableFiles(table)), table),
  );

  it.each([plain.files, { 'config.json': { model_type: 'model2vec' } }])('from the Hub', async (files) => {
    await serveHub(tableFiles({ ...plain, files }));
    await check('someone/table', plain);
  });

  it('but not for a table that is too short for its tokenizer', async () => {
    const folder = await folderWith(tableFiles({ ...plain, shapes: { embeddings: [9, 8] } }));
    await expect(check(folder, plain)).rejects.toThrow('has 9 rows, and its tokenizer has 120 tokens');
  });
});

it('the static encoder is small, needs no ONNX Runtime, knows meanings, and reads nothing in emoji', async () => {
  const options = { cache: new Cache() };
  const { record } = await findEncoder('static', options);
  const packed = await packEncoder(await findRecordedModel(record, SENTENCE_ENCODER, options, 'static'), options);
  expect(packed.values.length + packed.scales.length + packed.tokenizer.length).toBeLessThan(6e6);
  const encoder = await openPackedEncoder(packed);
  const { vectors, truncated } = await encoder.embed([
    'buy a car',
    'purchase an automobile',
    'cook a soup',
    '🙂',
    'a '.repeat(300),
  ]);
  expect(dot(rowOf(vectors, 0), rowOf(vectors, 1))).toBeGreaterThan(dot(rowOf(vectors, 0), rowOf(vectors, 2)) + 0.4);
  expect(new Set(rowOf(vectors, 3))).toEqual(new Set([0]));
  expect(truncated).toEqual([false, false, false, false, true]);
  expect(['card', 'unbankable', '🙂', ''].map(encoder.countTokens)).toEqual([1, 3, 0, 0]);
}, 600_000);

it('principal components are the known axes, whatever the last bits and the rows without weight', async () => {
  const [random, algebra] = [new Random(0), await startAlgebra()];
  const points = [
    [5, 0],
    [-5, 0],
    [0, 1],
    [0, -1],
    [70, 70],
  ];
  const place = ([a, b]) => [0.6 * a + 0.8 * b, 0.8 * a - 0.6 * b, 9].map((value) => value + 1e-6 * random.uniform());
  for (const [whitening, spreads] of [
    [0, [1, 1]],
    [1, [12.5 ** 0.5, 0.5 ** 0.5]],
  ]) {
    const found = await principalComponents(
      fromRows(points.map(place)),
      [1, 1, 1, 1, 0],
      { width: 2, whitening },
      algebra,
    );
    expect(rowsOf(found).map((row) => [...row])).toEqual(
      points.map((point) => point.map((value, axis) => expect.closeTo(value / spreads[axis], 3))),
    );
  }
});

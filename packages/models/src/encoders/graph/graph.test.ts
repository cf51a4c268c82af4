import { appendFile, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Cache, Random } from '@ood/core';
import { startOnnx } from '@ood/engine';
import { decodeOnnx, encodeOnnx, port, TYPES } from '@ood/engine/onnx-file';
import { openPackedEncoder } from '@ood/runtime/encoder';
import { dot, fromRows, rowOf, rowsOf } from '@ood/runtime/math';
import { tinyModelFiles } from '@ood/testing/tiny-models';
import { describe, expect, it } from 'vitest';
import real from '../../fixtures/encoder.json' with { type: 'json' };
import tiny from '../../fixtures/sentences.json' with { type: 'json' };
import {
  DEFAULT_ENCODER,
  findEncoder,
  findModel,
  findRecordedModel,
  packEncoder,
  SENTENCE_ENCODER,
} from '../../index.ts';
import { embedWith, emptyCache, folderWith, leastCosine } from '../../testing/encoders.ts';
import { serveHub } from '../../testing/hub-server.ts';
import { multiplyInBytes } from './eight-bits.ts';
import { FUSED, GraphWriter } from './graph-writer.ts';
import { quantiseOnnx } from './quantise-onnx.ts';

const options = { cache: new Cache(), threads: 1 };
async function embedPacked(packed, texts, backend) {
  const encoder = await openPackedEncoder(structuredClone(packed), await startOnnx({ backend, threads: 1 }));
  return encoder.embed(texts).finally(encoder.dispose);
}

describe('the default encoder in 8 bits', async () => {
  const files = await findEncoder(DEFAULT_ENCODER, options);
  const packed = await packEncoder(files, options);
  const exact = rowsOf(
    (await embedWith(await findModel(DEFAULT_ENCODER, SENTENCE_ENCODER, options), real.texts)).vectors,
  );
  const embedded = await embedWith(files, real.texts, options);

  it('is near to its 32 bits, and packs into 26 MB that give the very same vectors', async () => {
    expect(leastCosine(embedded.vectors, exact)).toBeGreaterThan(0.99);
    expect(packed.graph.length + packed.tokenizer.length).toBeLessThan(26e6);
    expect(await embedPacked(packed, real.texts)).toEqual(embedded);
  });

  it('gives nearly the same on WebAssembly', async () => {
    const { vectors } = await embedPacked(packed, real.texts.slice(0, 5), 'wasm');
    expect(leastCosine(embedded.vectors, rowsOf(vectors))).toBeGreaterThan(0.99);
  });

  it('gives a text the same bits whatever its batch and the threads', async () => {
    const [random, words] = [new Random(0), 'where is my new card i lost it today ? !'.split(' ')];
    const texts = Array.from({ length: 90 }, (_, index) =>
      random
        .shuffle([...words])
        .slice(0, 3 + (index % 2) * 8)
        .join(' '),
    );
    const together = await embedWith(files, texts, { ...options, threads: 3 });
    const encoder = await openPackedEncoder(packed, await startOnnx(options));
    const alone = await Promise.all(texts.map(async (text) => (await encoder.embed([text])).vectors.data));
    await encoder.dispose();
    expect(fromRows(alone)).toEqual(together.vectors);
  });

  it("is as near where PyTorch's own graph is rewritten, as a user's would be", async () => {
    const graph = encodeOnnx(quantiseOnnx(decodeOnnx(await readFile(files.model))));
    expect(graph.length).toBeLessThan(26e6);
    expect(leastCosine((await embedPacked({ ...packed, graph }, real.texts)).vectors, exact)).toBeGreaterThan(0.99);
  });
});

it.each([13, 18])('a product in bytes does not overflow at the extremes, in opset %i', async (version) => {
  const x = fromRows([Array(65).fill(3), Array(65).fill(-1e-3), Array(65).fill(0)]);
  const kernel = fromRows(Array(65).fill([2, -2, 0]));
  const graph = new GraphWriter(version);
  const outputs = [port(multiplyInBytes(graph, 'x', kernel), TYPES.float32)];
  const model = encodeOnnx({
    irVersion: 8,
    opsets: [
      { domain: '', version },
      { domain: FUSED, version: 1 },
    ],
    graph: { ...graph, name: 'product', inputs: [port('x', TYPES.float32)], outputs },
  });
  const session = await (await startOnnx()).open(model);
  const { data } = await session.run({ x: { data: x.data, dims: [3, 65] } }, outputs[0].name);
  for (const [at, value] of [390, -390, 0, -0.13, 0.13, 0, 0, 0, 0].entries()) {
    expect(Math.abs(data[at] - value)).toBeLessThanOrEqual(Math.abs(value) / 100);
  }
});

describe("a user's ONNX file with external data", async () => {
  const expected = tiny.cases.BERT.vectors.slice(0, 3);
  async function onnxFiles(location = 'model.onnx_data') {
    const source = tinyModelFiles('bert');
    const { graph } = await packEncoder(await findModel(await folderWith(source), SENTENCE_ENCODER, options));
    const file = decodeOnnx(graph);
    let data = Buffer.alloc(0);
    for (const weight of file.graph.weights.filter(({ shape }) => shape.length === 2)) {
      const place = { location, offset: data.length, length: weight.bytes.length };
      data = Buffer.concat([data, weight.bytes]);
      delete weight.bytes;
      Object.assign(weight, {
        location: 1,
        external: Object.entries(place).map(([key, value]) => ({ key, value: `${value}` })),
      });
    }
    return {
      'onnx/model.onnx': encodeOnnx(file),
      'onnx/model.onnx_data': data,
      'tokenizer.json': source['tokenizer.json'],
    };
  }

  it.each(['folder', 'Hub'])('runs and packs from a %s, in 32 bits and in 8', async (place) => {
    const [files, fresh] = [await onnxFiles(), await emptyCache()];
    const name = place === 'Hub' ? (await serveHub(files)) && 'someone/encoder' : await folderWith(files);
    const [wide, narrow] = [await findModel(name, SENTENCE_ENCODER, fresh), await findEncoder(name, fresh)];
    for (const [found, least] of [
      [wide, 0.99999],
      [narrow, 0.999],
    ]) {
      const embedded = await embedWith(found, tiny.texts.slice(0, 3), fresh);
      expect(leastCosine(embedded.vectors, expected)).toBeGreaterThan(least);
      expect(await embedPacked(await packEncoder(found, fresh), tiny.texts.slice(0, 3))).toEqual(embedded);
    }
    const onWasm = await embedWith(wide, tiny.texts.slice(0, 3), { ...fresh, backend: 'wasm' });
    expect(dot(rowOf(onWasm.vectors, 0), expected[0])).toBeCloseTo(1, 5);
  });

  it('is covered by the checksum, and must be there and within the folder', async () => {
    const [folder, fresh] = [await folderWith(await onnxFiles()), await emptyCache()];
    const { record } = await findEncoder(folder, fresh);
    await appendFile(join(folder, 'onnx/model.onnx_data'), '!');
    await expect(findRecordedModel(record, SENTENCE_ENCODER, fresh)).rejects.toThrow(
      'model.onnx_data: its checksum is not',
    );
    await rm(join(folder, 'onnx/model.onnx_data'));
    await expect(findEncoder(folder, fresh)).rejects.toThrow('onnx/model.onnx_data, which is missing');
    await expect(findEncoder(await folderWith(await onnxFiles('../../data')), fresh)).rejects.toThrow(
      'not within its folder',
    );
  });
});

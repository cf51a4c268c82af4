import { readdir } from 'node:fs/promises';
import { Cache } from '@ood/core';
import { loadDataset } from '@ood/data';
import { startOnnx } from '@ood/engine';
import { open } from '@ood/runtime';
import { scratchCache } from '@ood/testing/scratch-cache';
import { labelled, spelled } from '@ood/testing/spelled-method';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { describe, expect, it, vi } from 'vitest';
import { load, train } from '../index.ts';

const cache = scratchCache();
const sample = await loadDataset('sample');
const examples = [...sample.train.filter((_, row) => row % 4 === 0), ...labelled('oos', 'who painted the blue horses')];
const texts = [...sample.test.filter((_, row) => row % 10 === 0).map(({ text }) => text), 'set an alram', '🍕', ''];
const { onnx } = await startOnnx();
const near = (answers) =>
  answers.map(({ label, reason, readAs, oodScore }) => ({
    ...{ label, reason, readAs },
    oodScore: oodScore === null ? null : expect.closeTo(oodScore, 4),
  }));

describe.each([
  ['the default encoder', undefined, { onnx }],
  ['a static table', 'static', {}],
])('an exported model with %s', async (_, encoder, needs) => {
  const model = await train(examples, { cache, encoder, onWarning() {} });
  const [bytes, answers] = [await model.export({ examples: true }), await model.predict(texts)];

  it('answers as its model does, with no cache and no network', async () => {
    const directory = await temporaryFolder();
    const fetch = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('no network'));
    const loaded = await load(bytes, { cache: new Cache({ directory }) });
    expect(await loaded.predict(texts)).toEqual(answers);
    expect(loaded.examples).toEqual(
      expect.arrayContaining([{ ...examples.at(-1), label: 'out_of_scope' }, examples[0]]),
    );
    expect(Buffer.from(await loaded.export({ examples: true })).equals(bytes)).toBe(true);
    expect(await readdir(directory)).toEqual([]);
    fetch.mockRestore();
  });

  it('answers the same in the runtime, alone or in a batch, until it is disposed of', async () => {
    const opened = await open(bytes.slice().buffer, needs);
    expect(await opened.predict(texts)).toMatchObject(near(answers));
    expect(await Promise.all(texts.map((text) => opened.predict(text)))).toMatchObject(near(answers));
    await expect(opened.predict('hi', { intent: ['set_alarm'] })).rejects.toThrow('Did you mean "intents"?');
    await opened.dispose();
    await expect(opened.predict('hi')).rejects.toThrow('disposed of');
  });

  it('holds no example and no folder unless asked, and answers the same', async () => {
    const stripped = Buffer.from(await model.export());
    const sentences = examples.map(({ text }) => text).filter((text) => text.split(' ').length > 3);
    expect([...sentences, cache.directory].filter((text) => stripped.includes(text))).toEqual([]);
    const loaded = await load(stripped, { cache });
    const bare = (answer) => ({ ...answer, nearest: [] });
    expect(await loaded.predict(texts)).toEqual(
      answers.map((answer) => ({ ...bare(answer), requests: answer.requests.map(bare) })),
    );
    expect(loaded.examples).toBeNull();
  });

  it('is refused by the runtime when cut off, damaged or newer, and says which', async () => {
    await expect(open(bytes.subarray(0, -9), needs)).rejects.toThrow('truncated');
    await expect(open(bytes.with(999, bytes[999] ^ 1), needs)).rejects.toThrow('damaged');
    await expect(open(bytes.with(8, 9), needs)).rejects.toThrow('newer ood');
    await expect(open(bytes, { onxx: onnx })).rejects.toThrow('Did you mean "onnx"?');
  });

  if (!encoder) {
    it('says what is missing: ONNX Runtime, or the export', async () => {
      await expect(open(bytes)).rejects.toThrow(/onnx/);
      await expect(open(await model.toBytes(), needs)).rejects.toThrow('Run "ood export');
    });
  }
});

it('refuses another method, a path in place of bytes, and an unknown option', async () => {
  const model = await train([...labelled('a', 1), ...labelled('b', 2)], { method: spelled, onWarning() {} });
  await expect(model.export()).rejects.toThrow('Only a model of the default method can be exported');
  await expect(model.export({ example: false })).rejects.toThrow('Did you mean "examples"?');
  await expect(open('intents.ood')).rejects.toThrow('takes the bytes');
});

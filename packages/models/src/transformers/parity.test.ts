// "npm run parity" runs these on the real models, which are 3.9 GB to download.
import { Cache, Random } from '@ood/core';
import { tf } from '@ood/engine/tensors';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { writeTinyModel } from '@ood/testing/tiny-models';
import { describe, expect, it } from 'vitest';
import real from '../fixtures/transformers-real.json' with { type: 'json' };
import tiny from '../fixtures/transformers-tiny.json' with { type: 'json' };
import { FILLER, FILTER, findModel, TUNED_ENCODER } from '../index.ts';
import { backendsUnderTest } from '../testing/backends.ts';
import { openFrozenBert, openMaskFiller, openPairClassifier, trainableTop } from '../transformers.ts';

const oracle = import.meta.env.MODE === 'real' ? real : tiny;
const backends = (await backendsUnderTest()).slice(0, oracle === real ? 1 : undefined);
const modelsWith = (check) => Object.keys(oracle.models).filter((name) => oracle.models[name][check]);
const find = async (name, role) =>
  findModel(oracle === real ? name : await writeTinyModel(await temporaryFolder(), name), role, { cache: new Cache() });

/** The oracle keeps about 60 evenly spread values of each tensor. */
function expectSample(values, expected) {
  const stride = Math.max(1, Math.floor(values.length / 60)) | 1;
  const sample = [...values].filter((_, at) => at % stride === 0);
  expect(sample).toHaveLength(expected.length);
  expect(Math.max(...sample.map((value, at) => Math.abs(value - expected[at])))).toBeLessThan(1e-4);
}

describe.each(backends)("on $name, Hugging Face's transformers and we agree on", (backend) => {
  it.each(modelsWith('states'))('the hidden states of %s', async (name) => {
    const bert = await openFrozenBert(await find(name, TUNED_ENCODER), { trainedLayers: 0, maxTokens: 256 }, backend);
    for (const [row, { states }] of (await bert.read(oracle.texts)).entries()) {
      expectSample(states.data, oracle.models[name].states[row]);
    }
  });

  it.each(modelsWith('logits'))('the logits of %s', async (name) => {
    const classifier = await openPairClassifier(await find(name, FILTER), backend);
    const logits = await classifier.logits(oracle.pairs);
    classifier.dispose();
    for (const [row, values] of logits.entries()) expectSample(values, oracle.models[name].logits[row]);
  });

  it.each(modelsWith('fills'))('the beams of %s, in a batch and alone', async (name) => {
    const tensorsBefore = tf.memory().numTensors;
    const filler = await openMaskFiller(await find(name, FILLER), backend);
    const gaps = oracle.gaps.map(([before, after]) => ({ before, after }));
    expect(await filler.fill(gaps, { beams: 5 })).toEqual(oracle.models[name].fills);
    expect(await filler.fill([gaps[2]], { beams: 5 })).toEqual([oracle.models[name].fills[2]]);
    filler.dispose();
    expect(tf.memory().numTensors).toBe(tensorsBefore);
  });

  it.each(modelsWith('gradients'))('the gradients of the top two layers of %s', async (name) => {
    const files = await find(name, TUNED_ENCODER);
    const bert = await openFrozenBert(files, { trainedLayers: 2, maxTokens: 256 }, backend);
    const batch = (await bert.read(oracle.texts)).map(({ states }, row) => ({ states, label: row % 3, count: 1 }));
    const top = await trainableTop(bert, { classes: 3, file: files.model });
    const weights = backend.upload(top.initialise(new Random(1)));
    const { loss, ...expected } = oracle.models[name].gradients;
    const names = Object.keys(expected);
    await backend.run(async () => {
      const lossAt = (...tensors) =>
        top.loss({ ...weights, ...Object.fromEntries(names.map((key, i) => [key, tensors[i]])) }, batch, new Random(0));
      const { value, grads } = tf.valueAndGrads(lossAt)(names.map((key) => weights[key]));
      const [[total], ...gradients] = await Promise.all([value, ...grads].map((tensor) => tensor.data()));
      expect(total).toBeCloseTo(loss, 4);
      for (const [i, key] of names.entries()) expectSample(gradients[i], expected[key]);
    });
  });
});

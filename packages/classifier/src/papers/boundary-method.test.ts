import { loadDataset } from '@ood/data';
import { scratchCache } from '@ood/testing/scratch-cache';
import { labelled, spelled } from '@ood/testing/spelled-method';
import { writeTinyModel } from '@ood/testing/tiny-models';
import { describe, expect, it, vi } from 'vitest';
import { load, train } from '../index.ts';

const cache = scratchCache();

describe("a method's own boundary", () => {
  const method = { ...spelled, hasBoundary: true };
  const examples = [...labelled('a', 0), ...labelled('b', 0.5)];
  const validation = labelled('a', 1, 2, 3, 4, 5, 6, 7, 8, 9);
  const settings = { method, validation, onWarning() {} };
  const reasons = async (model, thresholds) =>
    (await model.predict(['-0.1', '0', '20'], thresholds)).map(({ reason }) => reason);
  const [byBoundary, byRate] = [
    ['accepted', 'unfamiliar', 'unfamiliar'],
    ['accepted', 'accepted', 'unfamiliar'],
  ];

  it('decides, also after save and load, unless a prediction gives a rate', async () => {
    await (await train(examples, settings)).save(`${cache.directory}/own.ood`);
    const model = await load(`${cache.directory}/own.ood`, { methods: [method] });
    expect(model.falseReject).toBe(null);
    expect(await reasons(model, { margin: 0 })).toEqual(byBoundary);
    expect(await reasons(model, { falseReject: 0.1 })).toEqual(byRate);
  });

  it('gives way to a rate from training or from calibration', async () => {
    expect(await reasons(await train(examples, { ...settings, falseReject: 0.1 }))).toEqual(byRate);
    const { model, rejected } = await (await train(examples, settings)).calibrate(validation);
    expect([model.falseReject, rejected.before.inScope, rejected.after.inScope]).toEqual([0.1, 1, 0]);
    expect(await reasons(model)).toEqual(byRate);
  });
});

describe('on tiny models', async () => {
  const examples = (await loadDataset('sample')).train.filter((_, row) => row % 8 === 0);
  const [encoder, filler] = [
    await writeTinyModel(cache.directory, 'roberta'),
    await writeTinyModel(cache.directory, 'bart'),
  ];
  const stepsOf = async (method, settings) => {
    const onProgress = vi.fn();
    await train(examples, { method, encoder, cache, onProgress, onWarning() {}, cachePredictions: true, ...settings });
    return [...new Set(onProgress.mock.calls.map(([{ step }]) => step.split(' ')[0]))];
  };

  it('the frozen layers run once for all seeds, and one tuning serves every rule', async () => {
    expect(await stepsOf('adb')).toEqual(['Encoding', 'Tuning']);
    expect(await stepsOf('adb', { seed: 1 })).toEqual(['Tuning']);
    expect(await stepsOf('adb', { options: { rule: 'odist' } })).toEqual([]);
  });

  it.each([0, 3])('%i layers can be trained, on WebAssembly too', async (trainedLayers) => {
    expect(await stepsOf('adb', { backend: 'wasm', options: { trainedLayers, epochs: 1 } })).toContain('Tuning');
  });

  it('odist does not train when the filter keeps nothing', async () => {
    const filter = await writeTinyModel(cache.directory, 'roberta-pairs', ({ tensors }) => {
      tensors['classifier.out_proj.bias'].values[1] = -99;
    });
    await expect(stepsOf('odist', { options: { filler, filter, sources: 1 } })).rejects.toThrow(
      'The filter kept none of the',
    );
  });
});

import { Cache } from '@ood/core';
import { loadDataset } from '@ood/data';
import { expect, it, onTestFinished, vi } from 'vitest';
import { REFUSED } from './contenders.ts';
import { bestThreshold, peers } from './peers.ts';

const settings = { backend: 'auto', cache: new Cache(), cachePredictions: true, onProgress() {}, onWarning() {} };
const measure = async (name) =>
  peers.find((study) => study.name === name).measure(await loadDataset('sample'), 0, settings);
const row = (doubt, label, truth) => ({ doubt, label, truth });

it('the best threshold counts a wrong intent as wrong, and never accepts a refused text', () => {
  const rows = [row(1, 'a', 'a'), row(2, 'a', null), row(3, 'a', 'b'), row(4, 'a', 'b')];
  expect(bestThreshold(rows)).toBe(1);
  expect(bestThreshold([...rows, row(5, 'b', 'b'), row(5, 'b', 'b')])).toBe(5);
  expect(bestThreshold([row(1, 'a', null), row(REFUSED, 'a', 'a'), row(REFUSED, 'a', 'a')])).toBe(-Infinity);
});

it.each(['peers-embedding', 'peers-nlpjs'])('%s learns the sample, and doubts its unknown intents', async (name) => {
  const { bestGuess, auroc } = await measure(name);
  expect(Math.min(bestGuess, auroc)).toBeGreaterThan(70);
});

it('says what SetFit needs where there is no Python', async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('PATH', '');
  await expect(measure('peers-setfit')).rejects.toThrow('pip install setfit');
});

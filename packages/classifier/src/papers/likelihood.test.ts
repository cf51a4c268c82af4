import { loadDataset } from '@ood/data';
import { scratchCache } from '@ood/testing/scratch-cache';
import { expect, it } from 'vitest';
import { train } from '../index.ts';

const cache = scratchCache();
const examples = (await loadDataset('sample')).train.filter((_, row) => row % 4 === 0);
const small = { hiddenSize: 12, backgroundSize: 12, epochs: 6, learningRate: 0.02 };
const settings = (vocabulary) => ({
  method: 'simple-unigram',
  options: { ...small, vocabulary },
  cache,
  onWarning() {},
});

it("lets held-out texts into the noise under the paper's vocabulary alone", async () => {
  const leadOfCommonWord = async (vocabulary) => {
    const heldOutTexts = [...Array(200).fill('zebra'), 'llama'];
    const model = await train(examples, { ...settings(vocabulary), heldOutTexts });
    const [common, rare] = await model.predict(['zebra zebra', 'llama llama']);
    return common.oodScore - rare.oodScore;
  };
  expect(await leadOfCommonWord('training')).toBe(0);
  expect(await leadOfCommonWord('all-splits')).toBeGreaterThan(1);
});

it("refuses the paper's vocabulary where there are no held-out texts", async () => {
  await expect(train(examples, settings('all-splits'))).rejects.toThrow('only the bench has');
});

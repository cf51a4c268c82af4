import { loadDataset } from '@ood/data';
import { scratchCache } from '@ood/testing/scratch-cache';
import { expect, it } from 'vitest';
import { train } from '../../index.ts';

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
  const scoreWith = async (vocabulary, word) => {
    const model = await train(examples, { ...settings(vocabulary), heldOutTexts: Array(200).fill(word) });
    return (await model.predict('zebra zebra')).oodScore;
  };
  expect(await scoreWith('training', 'zebra')).toBe(await scoreWith('training', 'llama'));
  expect(await scoreWith('all-splits', 'zebra')).toBeGreaterThan(
    (await scoreWith('all-splits', 'llama zebra '.padEnd(300, 'llama '))) + 1,
  );
});

it("refuses the paper's vocabulary where there are no held-out texts", async () => {
  await expect(train(examples, settings('all-splits'))).rejects.toThrow('only the bench has');
});

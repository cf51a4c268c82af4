import { fileURLToPath } from 'node:url';
import { readExamples, train } from '@ood/classifier';
import { scratchCache } from '@ood/testing/scratch-cache';

export const sampleFile = (name) => fileURLToPath(new URL(`../../../../datasets/sample/${name}`, import.meta.url));

/** Twelve examples of each of the sample's intents, and settings under which one test file embeds a text once. */
export async function smallSample() {
  const settings = { cache: scratchCache(), onWarning() {} };
  const examples = (await readExamples(sampleFile('train.csv'))).filter((_, row) => row % 40 < 12);
  return {
    examples,
    settings,
    trainModel: (rows = examples, more = {}) => train(rows, { ...settings, cachePredictions: true, ...more }),
  };
}

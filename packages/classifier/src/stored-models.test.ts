// Models that a release stored must open in every later one. Never write these files again: add the next format's beside them.
import { fileURLToPath } from 'node:url';
import { scratchCache } from '@ood/testing/scratch-cache';
import { writeTinyModel } from '@ood/testing/tiny-models';
import { expect, it } from 'vitest';
import expected from './fixtures/format-1/answers.json' with { type: 'json' };
import ofFormat2 from './fixtures/format-2/answers.json' with { type: 'json' };
import { load } from './index.ts';

const cache = scratchCache();
const encoder = await writeTinyModel(cache.directory, 'roberta');

it.each(Object.entries(expected))('a %s model of format 1 gives the answers that it gave', async (method, answers) => {
  const file = fileURLToPath(new URL(`./fixtures/format-1/${method}.ood`, import.meta.url));
  const model = await load(file, { cache, encoder, backend: 'wasm' });
  const found = await model.predict(answers.map(({ text }) => text));
  expect(found).toMatchObject(answers.map((answer) => ({ ...answer, oodScore: expect.closeTo(answer.oodScore, 3) })));
});

it.each([
  ['kernel', { encoder }],
  ['exported', {}],
])('the %s model of format 2 gives the answers that it gave', async (name, needs) => {
  const file = fileURLToPath(new URL(`./fixtures/format-2/${name}.ood`, import.meta.url));
  const model = await load(file, { cache, backend: 'wasm', ...needs });
  const near = ({ oodScore, confidence }) => ({
    oodScore: expect.closeTo(oodScore, 3),
    confidence: expect.closeTo(confidence, 3),
  });
  const found = await model.predict(ofFormat2[name].map(({ text }) => text));
  expect(found).toMatchObject(ofFormat2[name].map((answer) => ({ ...answer, ...near(answer) })));
  expect([model.examples.length, model.unknownLabels]).toEqual([14, ['otro']]);
});

// Models that a release stored must open in every later one. Never write these files again: add the next format's beside them.
import { fileURLToPath } from 'node:url';
import { scratchCache } from '@ood/testing/scratch-cache';
import { writeTinyModel } from '@ood/testing/tiny-models';
import { expect, it } from 'vitest';
import expected from './fixtures/format-1/answers.json' with { type: 'json' };
import ofFormat2 from './fixtures/format-2/answers.json' with { type: 'json' };
import ofFormat3 from './fixtures/format-3/answers.json' with { type: 'json' };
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
  [2, 'kernel', ofFormat2.kernel, { examples: 14, unknownLabels: ['otro'] }],
  [2, 'exported', ofFormat2.exported, { examples: 14, unknownLabels: ['otro'] }],
  [3, 'kernel', ofFormat3.kernel, { examples: 16, unknownLabels: ['otro'] }],
  [3, 'exported', ofFormat3.exported, { examples: undefined, unknownLabels: [] }],
])('a model of format %i, %s, gives the answers that it gave', async (format, name, answers, kept) => {
  const file = fileURLToPath(new URL(`./fixtures/format-${format}/${name}.ood`, import.meta.url));
  const model = await load(file, { cache, backend: 'wasm', ...(name === 'kernel' && { encoder }) });
  const near = ({ oodScore, confidence }) => ({
    oodScore: expect.closeTo(oodScore, 3),
    confidence: confidence === undefined ? null : expect.closeTo(confidence, 3),
  });
  const found = await model.predict(answers.map(({ text }) => text));
  expect(found).toMatchObject(answers.map((answer) => ({ ...answer, ...near(answer) })));
  expect({ examples: model.examples?.length, unknownLabels: model.unknownLabels }).toEqual(kept);
});

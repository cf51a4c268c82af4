import { textKey } from '@ood/runtime/examples';
import { expect, it } from 'vitest';
import { readLog } from '../log/read-log.ts';
import { sampleFile, smallSample } from '../testing/sample.ts';
import { ask } from './ask.ts';

const { trainModel, examples } = await smallSample();
const [model, log] = [await trainModel(), await readLog(sampleFile('log.txt'))];

it('asks about distinct texts of the log, with an even sample in every start of the list', async () => {
  const questions = await ask(model, log, { count: 45 });
  expect(new Set(questions.map(({ text }) => textKey(text))).size).toBe(45);
  const predictions = await model.predict(questions.map(({ text }) => text));
  expect(questions.map(({ suggested }) => suggested)).toEqual(predictions.map(({ label }) => label ?? 'out_of_scope'));
  expect(log).toEqual(expect.arrayContaining(questions.map(({ text }) => text)));
  expect(questions.slice(0, 15).filter(({ picked }) => picked === 'even')).toHaveLength(5);
  const evenShares = predictions
    .filter((_, row) => questions[row].picked === 'even')
    .map(({ familiarity }) => familiarity);
  expect([Math.min(...evenShares) < 0.05, Math.max(...evenShares) > 0.4]).toEqual([true, true]);
  for (const kind of [/phone|mobile/, /volume|loud|sound|turn it/, /vacuum|hoover|robot/])
    expect(
      questions.some(({ text }) => kind.test(text)),
      String(kind),
    ).toBe(true);
  expect(await ask(model, log.toReversed(), { count: 45 })).toMatchObject(
    questions.map(({ picked, count }) => ({ picked, count })),
  );
});

it('repeats neither an example nor a skipped text, and stops where the log runs out', async () => {
  const small = [examples[0].text.toUpperCase(), 'feed the cat', 'water the roses', 'Water the  roses'];
  expect(await ask(model, small, { count: 10, skip: ['Feed the cat'] })).toMatchObject([
    { text: 'water the roses', count: 2 },
  ]);
  expect(await ask(model, small.slice(0, 1), { count: 10 })).toEqual([]);
  await expect(ask(model, small, { count: 1.5 })).rejects.toThrow('"count" must be a whole number');
});

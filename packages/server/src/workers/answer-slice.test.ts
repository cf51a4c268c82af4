import { InputError } from '@ood/classifier';
import { expect, it, vi } from 'vitest';
import { answerSlice } from './answer-slice.ts';

const echo = () => ({
  predict: vi.fn(async (texts, options) => {
    if (options.intents) throw new InputError('Unknown intent.');
    if (texts.includes('boom')) throw new InputError('cannot be read.', { file: 'model.onnx' });
    return texts.map((text) => ({ text, ...options, nearest: [], requests: [{ nearest: [] }] }));
  }),
});
const task = (texts, options = {}) => ({ texts, options });

it("joins tasks with the same options, which come before the server's, and shares them with no other", async () => {
  const model = echo();
  const tasks = [task(['a']), task(['b'], { falseReject: 0.5, top: 1 }), task(['c', 'd']), task([])];
  expect(await answerSlice(model, tasks, { thresholds: { falseReject: 0.2 }, showExamples: false })).toEqual([
    [{ text: 'a', falseReject: 0.2, requests: [{}] }],
    [{ text: 'b', falseReject: 0.5, top: 1, requests: [{}] }],
    [
      { text: 'c', falseReject: 0.2, requests: [{}] },
      { text: 'd', falseReject: 0.2, requests: [{}] },
    ],
    [],
  ]);
  expect(model.predict.mock.calls.map(([texts]) => texts)).toEqual([['a', 'c', 'd'], ['b']]);
});

it('fails only the task that is at fault, and blames the client only for its options', async () => {
  const tasks = [task(['a']), task(['boom']), task(['b'], { intents: ['x'] })];
  expect(await answerSlice(echo(), tasks, { thresholds: {}, showExamples: true })).toEqual([
    [{ text: 'a', nearest: [], requests: [{ nearest: [] }] }],
    { failure: 'model.onnx: cannot be read.', isBadInput: false },
    { failure: 'Unknown intent.', isBadInput: true },
  ]);
});

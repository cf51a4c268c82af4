import { expect, it } from 'vitest';
import { replaceSpans } from './index.ts';

const fill = async (masked) =>
  masked.map(({ before, after }) => ['rock', 'Jazz!', 'ro\ufffd', ' rock\n'].map((word) => before + word + after));

it('records the source, span and score of what the filter keeps', async () => {
  const filter = async (pairs) => pairs.map(({ text }) => ({ keep: text.startsWith('play'), contradiction: 0.75 }));
  expect(await replaceSpans(['hi', 'play jazz'], { fill, filter })).toEqual([
    { text: 'play rock', source: 'play jazz', span: { start: 5, end: 9 }, contradiction: 0.75 },
  ]);
});

it('takes any step of your own, and drops only copies and broken text without a filter', async () => {
  const steps = {
    chunk: () => [{ start: 0, end: 4 }],
    mask: (text, [span]) => [{ before: '', after: text.slice(4), span }],
  };
  const made = await replaceSpans(['jazz hands'], { ...steps, fill, filter: null });
  expect(made).toEqual([{ text: 'rock hands', source: 'jazz hands', span: { start: 0, end: 4 }, contradiction: null }]);
});

it('refuses a step that gives too few answers', async () => {
  await expect(replaceSpans(['play jazz'], { fill: async () => [] })).rejects.toThrow(
    'The fill step gave 0 answers for 2',
  );
});

import { DEFAULT_ENCODER, LARGE_ENCODER, MULTILINGUAL_ENCODER } from '@ood/models';
import { expect, it, vi } from 'vitest';
import { chooseLarger } from './choose-larger.ts';

const data = { labels: ['a', 'b'], rows: [{ label: 0 }, { label: 0 }] };

/** An encoder under which the rows score so for their own intent, and 0.5 for the other. */
async function choose(usual, scores) {
  const [onWarning, leftOutWith] = [
    vi.fn(),
    vi.fn(async (encoder) => scores[encoder].map((own, row) => ({ row, classScores: [own, 0.5] }))),
  ];
  const chosen = await chooseLarger(usual, data, { onWarning, onProgress() {} }, leftOutWith);
  return { chosen, said: onWarning.mock.calls.join(), trials: leftOutWith.mock.calls.length };
}

it('takes the larger encoder where it is as good on left-out rows, and says why where it is not', async () => {
  expect(await choose(DEFAULT_ENCODER, { [DEFAULT_ENCODER]: [1, 1], [LARGE_ENCODER]: [1, 1] })).toMatchObject({
    chosen: LARGE_ENCODER,
    said: '',
  });
  expect(await choose(DEFAULT_ENCODER, { [DEFAULT_ENCODER]: [1, 1], [LARGE_ENCODER]: [1, 0] })).toMatchObject({
    chosen: DEFAULT_ENCODER,
    said: expect.stringMatching(/100\.0, and .* 50\.0/),
  });
});

it('leaves another encoder alone, and says so', async () => {
  expect(await choose(MULTILINGUAL_ENCODER, {})).toEqual({
    chosen: MULTILINGUAL_ENCODER,
    said: expect.stringContaining('changes nothing'),
    trials: 0,
  });
});

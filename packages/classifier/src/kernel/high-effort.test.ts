import { DEFAULT_ENCODER, LARGE_ENCODER, MULTILINGUAL_ENCODER } from '@ood/models';
import { expect, it, vi } from 'vitest';
import { tryHarder } from './high-effort.ts';

const data = { labels: ['a', 'b'], rows: [{ label: 0 }, { label: 0 }] };
const filesOf = (id, more) => ({ record: { id, ...more } });
const TUNED = { files: filesOf('tuned'), tunedOn: Int32Array.of(7) };

/** Under each encoder the rows score so for their own intent, and 0.5 for the other. */
async function choose(usual, scores, tuned) {
  const [onWarning, leftOutWith] = [
    vi.fn(),
    vi.fn(async ({ files }) => scores[files.record.id].map((own, row) => ({ row, classScores: [own, 0.5] }))),
  ];
  const trials = { leftOutWith, find: async (id) => filesOf(id), tune: async () => tuned };
  const first = { files: usual, tunedOn: new Int32Array() };
  const { files, tunedOn } = await tryHarder(first, data, { onWarning, onProgress() {} }, trials);
  return {
    chosen: files.record.id,
    tunedOn: [...tunedOn],
    said: onWarning.mock.calls.join(),
    unjudged: leftOutWith.mock.calls.map(([candidate]) => [...candidate.tunedOn]),
  };
}
const usual = filesOf(DEFAULT_ENCODER);

it('takes the larger encoder where it is as good on left-out rows, and says why where it is not', async () => {
  expect(await choose(usual, { [DEFAULT_ENCODER]: [1, 1], [LARGE_ENCODER]: [1, 1] })).toMatchObject({
    chosen: LARGE_ENCODER,
    said: '',
  });
  expect(await choose(usual, { [DEFAULT_ENCODER]: [1, 1], [LARGE_ENCODER]: [1, 0] })).toMatchObject({
    chosen: DEFAULT_ENCODER,
    said: expect.stringMatching(/100\.0, and .* 50\.0/),
  });
});

it('a tuned encoder is the rival where there is one, and neither is judged on the rows that it saw', async () => {
  expect(await choose(usual, { [DEFAULT_ENCODER]: [1, 1], tuned: [1, 1] }, TUNED)).toEqual({
    chosen: 'tuned',
    tunedOn: [7],
    said: '',
    unjudged: [[7], [7]],
  });
  expect(await choose(usual, { [DEFAULT_ENCODER]: [1, 1], tuned: [1, 0] }, TUNED)).toMatchObject({
    chosen: DEFAULT_ENCODER,
    tunedOn: [],
  });
});

it.each([filesOf(MULTILINGUAL_ENCODER), filesOf(DEFAULT_ENCODER, { table: 'distilled' })])(
  'leaves another encoder alone, and says so',
  async (files) => {
    expect(await choose(files, {})).toMatchObject({
      chosen: files.record.id,
      said: expect.stringContaining('changes nothing'),
      unjudged: [],
    });
  },
);

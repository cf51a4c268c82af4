import { InputError } from '@ood/core/errors';
import { describe, expect, test } from 'vitest';
import {
  bestMacroF1Threshold,
  detectionMetrics,
  macroF1At,
  precisionRecallCurve,
  rocCurve,
  type Scored,
} from './index.ts';

describe.each(
  Object.entries({
    rocCurve,
    precisionRecallCurve,
    detectionMetrics,
    bestMacroF1Threshold,
    macroF1At: (scored: Scored) => macroF1At(scored, 0),
  }),
)('%s refuses', (_, measure) => {
  test.each([
    { scores: [], isOod: [], message: 'no scores' },
    { scores: [1, 2], isOod: [true], message: 'equally long; got 2 and 1' },
    { scores: [1, 2], isOod: [true, true], message: 'every row is out of domain' },
    { scores: [1, 2], isOod: [false, false], message: 'every row is in domain' },
    { scores: [1, Number.NaN], isOod: [true, false], message: 'scores[1] is NaN' },
    { scores: [null as never, 1], isOod: [true, false], message: 'scores[0] is null' },
  ])('with $message', ({ message, ...scored }) => {
    expect(() => measure(scored)).toThrow(InputError);
    expect(() => measure(scored)).toThrow(message);
  });
});

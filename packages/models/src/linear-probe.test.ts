import { startAlgebra } from '@ood/engine';
import { fromRows } from '@ood/runtime/math';
import { expect, it } from 'vitest';
import oracle from './fixtures/probe.json' with { type: 'json' };
import { fitLinearProbe } from './linear-probe.ts';

it("reaches scikit-learn's weights", async () => {
  const options = { classes: 3, penalty: 0.1, steps: 500 };
  const weights = await fitLinearProbe(fromRows(oracle.vectors), oracle.labels, options, await startAlgebra());
  expect([...weights.data]).toEqual(oracle.weights.flat().map((value) => expect.closeTo(value, 2)));
});

// A model that has seen no traffic must neither accept everything nor turn most requests away.
import { loadDataset } from '@ood/data';
import { scratchCache } from '@ood/testing/scratch-cache';
import { describe, expect, it } from 'vitest';
import { train } from '../index.ts';

const cache = scratchCache();
const sample = await loadDataset('sample');
const FAR = ['who painted the ceiling of the Sistine Chapel', 'integrate x squared by parts', 'zorp blick fnargle'];
const firstOfEach = (count) => sample.train.filter((_, row) => row % 40 < count);
const fromTemplate = ['large', 'small', 'medium'].flatMap((size) =>
  ['cheese', 'ham', 'olive', 'tuna', 'onion', 'pepper'].flatMap((topping) =>
    ['I want a', 'order a', 'get me a'].map((opening) => ({
      text: `${opening} ${size} ${topping} pizza`,
      label: 'order_pizza',
    })),
  ),
);

describe.each([undefined, 'static'])('with the encoder %s', (encoder) => {
  it.each([
    ['six examples in all', firstOfEach(3).slice(0, 6), 0.6],
    ['one example an intent', firstOfEach(1), 0.5],
    ['a template beside small intents', [...firstOfEach(5), ...fromTemplate], 0.7],
  ])('%s', async (_, examples, leastAccepted) => {
    const model = await train(examples, { cache, encoder, onWarning() {} });
    for (const options of [{}, { falseReject: 0.1 }, { falseReject: 1e-6 }])
      expect((await model.predict(FAR, options)).map(({ reason }) => reason)).toEqual(FAR.map(() => 'unfamiliar'));
    const valid = sample.validation.filter(({ label }) => model.labels.includes(label));
    expect(1 - (await model.evaluate(valid)).metrics.falseReject).toBeGreaterThan(leastAccepted);
  });
});

it.each([0, 'auto'])('does not starve an open-ended intent beside narrow ones, at tuning %s', async (tuning) => {
  const isOpen = (label) => !['set_alarm', 'set_timer', 'get_weather', 'control_lights'].includes(label);
  const merged = (rows) => rows.map(({ text, label }) => ({ text, label: isOpen(label) ? 'errand' : label }));
  const model = await train(merged(sample.train.filter(({ label }, row) => !isOpen(label) || row % 3 === 0)), {
    cache,
    options: { tuning },
    onWarning() {},
  });
  const errands = merged(sample.validation.filter(({ label }) => label !== 'oos' && isOpen(label)));
  // Under the tuned encoder, the one cut is lenient enough for it.
  if (tuning === 0) expect(model.data.policy.lenient.map(([intent]) => model.labels[intent])).toContain('errand');
  expect((await model.evaluate(errands)).metrics.falseReject).toBeLessThan(0.2);
});

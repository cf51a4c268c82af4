// The runtime trains with no Node, from what an exported model lends it.
import { loadDataset } from '@ood/data';
import { open } from '@ood/runtime';
import { calibrate, learn, train as trainAnywhere } from '@ood/runtime/train';
import { scratchCache } from '@ood/testing/scratch-cache';
import { expect, it } from 'vitest';
import { train } from '../index.ts';

const sample = await loadDataset('sample');
const settings = { cache: scratchCache(), encoder: 'static', onWarning() {} };
const examples = sample.train.filter((_, row) => row % 4 === 0);
const texts = [...sample.test.map(({ text }) => text), 'set an alram', 'Hello, play some jazz. Thanks!'];
const from = await (
  await train(
    sample.train.filter((_, row) => row % 40 === 1),
    settings,
  )
).export();
const model = await trainAnywhere(examples, { from });

it('makes the decisions that Node makes, and its bytes open again', async () => {
  const brief = (answers) =>
    answers.map(({ label, readAs, oodScore }) => ({ label, readAs, oodScore: expect.closeTo(oodScore, 3) }));
  const inNode = await (await train(examples, settings)).predict(texts);
  expect(await (await open(await model.toBytes())).predict(texts)).toMatchObject(brief(inNode));
  expect(new Set(inNode.map(({ reason }) => reason))).toEqual(new Set(['accepted', 'unfamiliar']));
});

it("shares an opened model's encoder, which outlives the lender", async () => {
  const lender = await open(from);
  const own = await trainAnywhere(examples.slice(0, 20), {
    from: lender,
    aim: { falseReject: 0.2 },
    options: { spelling: false },
  });
  expect(own.data.state.packedEncoder).toBe(lender.data.state.packedEncoder);
  await lender.dispose();
  expect([own.falseReject, (await own.predict('set an alram')).readAs]).toEqual([0.2, null]);
  await expect(trainAnywhere(examples, {})).rejects.toThrow('needs "from"');
  await expect(trainAnywhere(examples, { from, options: { speling: false } })).rejects.toThrow(
    'Did you mean "spelling"?',
  );
});

it('learns a few more rows, and calibrates', async () => {
  const rows = ['where is my phone', 'find my phone', 'ring my mobile'].map((text) => ({ text, label: 'find_phone' }));
  const lesson = await learn(model, rows);
  expect((await lesson.model.predict('find my mobile phone')).label).toBe('find_phone');
  expect(lesson.model.answers).toHaveLength(3);
  const { model: calibrated } = await calibrate(model, sample.validation);
  expect((await calibrated.predict('play some jazz')).confidence).toBeGreaterThan(0.5);
  // A few answers do not undo a threshold that was measured.
  expect((await learn(calibrated, rows)).model.data.policy).toEqual(calibrated.data.policy);
});

it("neither lists a word that only users' messages have, nor mends towards it, nor mends it away", async () => {
  const taught = await train(examples, settings);
  const { model: learnt } = await learn(taught, [
    { text: 'my name is Tom Quigley, wake me at zevn', label: 'set_alarm' },
  ]);
  expect((await learnt.predict(['tom quigly', 'wake me at zevn'])).map(({ readAs }) => readAs)).toEqual([null, null]);
  const exported = Buffer.from(await learnt.export());
  expect(exported.toString('latin1').toLowerCase()).not.toMatch(/zevn|my name is tom/);
  // The encoder's own vocabulary may hold a surname, so the reader's lists are searched by themselves.
  expect(JSON.stringify(learnt.data.state.reader).toLowerCase()).not.toContain('quigley');
  expect((await (await open(exported)).predict('my name is Tom')).nearest).toEqual([]);
});

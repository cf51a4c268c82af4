import { load, readExamples } from '@ood/classifier';
import { loadDataset } from '@ood/data';
import { expect, it } from 'vitest';
import { ask } from './ask/ask.ts';
import { check } from './check/check.ts';
import { compare } from './compare/compare.ts';
import { learn } from './index.ts';
import { readLog } from './log/read-log.ts';
import { readSheet } from './sheet/sheet.ts';
import { sampleFile, smallSample } from './testing/sample.ts';

const { trainModel, examples, settings } = await smallSample();
const [model, log, sheet] = [
  await trainModel(),
  await readLog(sampleFile('log.txt')),
  await readSheet(sampleFile('answers.csv')),
];
const filled = sheet.filter(({ label }) => label !== '');
const lesson = await learn(model, sheet, { log });

it('makes a better model, with new intents, a threshold for the traffic and confidence', async () => {
  expect(lesson).toMatchObject({ changed: true, blank: sheet.length - filled.length, threshold: { from: 'log' } });
  expect(lesson.newIntents.map(({ label }) => label)).toEqual(['change_volume', 'find_phone', 'start_vacuum']);
  const traffic = await readExamples(sampleFile('traffic.csv'));
  const { verdict, before, after } = await compare(model, lesson.model, traffic);
  expect(verdict).toBe('better');
  // Sixty-odd rows and as many answers place a rate to within some 15 points. The bench measures it closely.
  expect([before.falseReject > 0.4, after.falseReject < 0.25, after.recallOpen >= 0.5]).toEqual([true, true, true]);
  const [clear, odd] = await lesson.model.predict(['set an alarm for nine', 'who discovered penicillin']);
  expect([clear.confidence > 0.8, odd.confidence < 0.5]).toEqual([true, true]);
  const rejected = (await lesson.model.predict(log)).filter(({ label }) => label === null);
  expect(lesson.rejected.after).toBeCloseTo(rejected.length / log.length, 2);
});

it('changes nothing the second time, with or without the log, and asks nothing again', async () => {
  const bytes = await lesson.model.toBytes();
  const saved = await load(bytes, { ...settings, cachePredictions: true });
  for (const options of [{ log }, {}]) {
    const again = await learn(saved, sheet, options);
    expect(again).toMatchObject({ changed: false, added: 0, known: filled.length });
    expect(Buffer.compare(await again.model.toBytes(), bytes)).toBe(0);
  }
  const asked = new Set((await ask(saved, log, { count: 500 })).map(({ text }) => text));
  expect(filled.filter(({ text }) => asked.has(text))).toEqual([]);
});

it('ends the same when it learns in two parts, and the log comes last', async () => {
  const half = await learn(model, sheet.slice(0, 40));
  const whole = await learn(half.model, sheet.slice(40));
  expect(whole.threshold.from).toBe('answers');
  const withLog = await learn(whole.model, sheet, { log });
  expect(await withLog.model.predict(log.slice(0, 20))).toEqual(await lesson.model.predict(log.slice(0, 20)));
});

it('sets no threshold from rows that were chosen because they were rejected', async () => {
  const rejected = (await model.predict(log)).filter(({ text, label }) => label === null && /phone/.test(text));
  const chosen = await learn(
    model,
    rejected.map(({ text }) => ({ text, label: 'find_phone' })),
    { log },
  );
  expect([chosen.added > 10, chosen.threshold.from]).toEqual([true, 'examples']);
  const unmarked = await learn(
    model,
    filled.map(({ text, label }) => ({ text, label })),
    { log },
  );
  expect(unmarked.threshold.from).toBe('log');
});

it('relabels an example, mends letter case, and lets the later answer hold', async () => {
  const warnings = [];
  const answers = [
    { text: examples[0].text.toUpperCase(), label: 'Set Timer' },
    { text: 'feed the cat', label: 'set_timer' },
    { text: 'feed the cat', label: 'Out of scope' },
  ];
  const mended = await learn(model, answers, { onWarning: (message) => warnings.push(message) });
  expect(mended).toMatchObject({ added: 1, outOfScope: 1, relabelled: 1, newIntents: [] });
  expect(mended.model.examples).toHaveLength(examples.length + 1);
  expect(mended.model.examples).toContainEqual({ text: examples[0].text, label: 'set_timer', origin: 'answer' });
  expect(warnings.join()).toMatch(/"Set Timer" is read as "set_timer".*"feed the cat" has different answers/);
});

it('queries a slip, and takes it once it is confirmed', async () => {
  const row = (text, label, line) => ({ text, label, file: 'a.csv', line });
  const slips = [
    row('up at six', 'set_alram', 2),
    row('a', 'feed_cat', 3),
    row('b', 'feed_cat', 4),
    row('c', 'feed_cta', 5),
    row('d', '?', 6),
  ];
  await expect(learn(model, slips)).rejects.toThrow(
    /line 2: "set_alram".*"set_alarm"\?.*line 5.*"feed_cat"\?.*line 6: "\?" names no intent/,
  );
  expect((await learn(model, slips.slice(0, 1), { newIntents: ['set_alram'] })).newIntents).toEqual([
    { label: 'set_alram', examples: 1 },
  ]);
});

it("takes out_of_scope under a model's own label for it", async () => {
  const own = await trainModel([...examples, { text: 'sell my shares', label: 'other' }], { unknownLabels: ['other'] });
  const learnt = await learn(own, [
    { text: 'feed the cat', label: 'out_of_scope' },
    { text: 'tax law', label: 'other' },
  ]);
  expect([learnt.outOfScope, learnt.model.labels]).toEqual([2, own.labels]);
});

it('says plainly what it cannot learn from', async () => {
  await expect(learn(model, [{ text: 'hello', label: ' ' }])).rejects.toThrow('There are no answers.');
  await expect(learn(model, sheet, { log: [] })).rejects.toThrow('The log is empty.');
  const stripped = await load(await model.export({ examples: false }));
  for (const use of [() => learn(stripped, sheet), () => ask(stripped, log, { count: 1 }), () => check(stripped)])
    await expect(use()).rejects.toThrow('exported without its examples');
});

it('says from the even sample alone whether it got better', async () => {
  const even = filled.filter(({ picked }) => picked === 'even');
  const right = (await model.predict(even.map(({ text }) => text))).filter(
    ({ label }, row) => (label ?? 'out_of_scope') === even[row].label,
  );
  const { before, after, change, answers } = lesson.accuracy;
  expect([answers, before, lesson.worse]).toEqual([even.length, right.length / even.length, false]);
  expect([after > before, change.low < after - before, change.high > after - before]).toEqual([true, true, true]);
  // A later lesson is measured on the whole sample too, with what the earlier model scored while they were left out.
  expect((await learn(lesson.model, [{ text: 'feed the cat', label: 'out_of_scope' }])).accuracy).toMatchObject({
    answers,
    before: after,
  });
});

it('calls a model worse when wrong answers spoil it', async () => {
  const { validation } = await loadDataset('sample');
  const sample = validation
    .filter(({ label }) => model.labels.includes(label))
    .map((row) => ({ ...row, picked: 'even' }));
  const rotate = (label) => model.labels[(model.labels.indexOf(label) + 1) % model.labels.length];
  const spoilt = examples.map(({ text, label }) => ({ text, label: rotate(label), picked: 'suspect' }));
  expect(await learn(model, [...sample.filter((_, row) => row % 3 === 0), ...spoilt])).toMatchObject({ worse: true });
});

it('keeps the aim that it is given, and promises a precision only by its lower bound', async () => {
  const rated = await learn(lesson.model, sheet, { log, aim: { falseReject: 0.3 } });
  const later = await learn(rated.model, [{ text: 'feed the cat', label: 'out_of_scope' }]);
  expect([lesson.model.aim, rated.changed, later.model.aim]).toEqual(['accuracy', true, { falseReject: 0.3 }]);
  const { threshold } = await learn(model, sheet, { log, aim: { precision: 0.999 } });
  expect(threshold.precisionBound).toBeGreaterThan(0.5);
  expect(threshold.precisionBound).toBeLessThan(0.999);
});

import { expect, it } from 'vitest';
import { compare } from './compare.ts';

/** A model that answers from a table, and rejects the rest. */
function answering(answers, examples = null) {
  const predict = async (texts) =>
    texts.map((text) => ({
      text,
      label: answers[text] ?? null,
      bestGuess: answers[text] ?? null,
      reason: answers[text] ? 'accepted' : 'unfamiliar',
      oodScore: answers[text] ? 0 : 1,
    }));
  return {
    labels: [...new Set(Object.values(answers))],
    unknownLabels: ['oos'],
    data: { renamed: [] },
    examples,
    predict,
  };
}
const rows = (labels) => Object.entries(labels).map(([text, label]) => ({ text, label }));

it('holds both models to one truth, and lists what changed', async () => {
  const [before, after] = [answering({ one: 'a', two: 'a', odd: 'a' }), answering({ one: 'a', two: 'b', new: 'b' })];
  const found = await compare(before, after, rows({ one: 'a', two: 'a', new: 'b', odd: 'oos' }));
  expect(found).toMatchObject({
    before: { accuracy: 0.5 },
    after: { accuracy: 0.75 },
    difference: { accuracy: 0.25 },
    verdict: 'unclear',
  });
  expect(found.broken).toEqual([{ text: 'two', truth: 'a', before: 'a', after: 'b' }]);
  expect(found.fixed.map(({ text }) => text)).toEqual(['new', 'odd']);
  expect(found.intents[0]).toEqual({ label: 'a', rows: 2, fixed: 0, broken: 1 });
});

it('calls a difference real from six changes one way, and counts a repeated row once', async () => {
  const six = Object.fromEntries([...'uvwxyz'].map((text) => [text, 'a']));
  const [good, bad] = [answering(six), answering({})];
  const verdict = async (...args) => (await compare(...args)).verdict;
  expect([await verdict(bad, good, rows(six)), await verdict(good, bad, rows(six))]).toEqual(['better', 'worse']);
  expect(await verdict(bad, good, rows(six).slice(1))).toBe('unclear');
  expect(await verdict(bad, good, Array(20).fill(rows(six)[0]))).toBe('unclear');
  expect(await compare(good, good, rows(six))).toMatchObject({ pValue: 1, verdict: 'unclear', intents: [] });
});

it('warns of a label that neither knows, and of rows that only one was trained on', async () => {
  const warnings = [];
  const [before, after] = [
    answering({ one: 'a' }, rows({ zero: 'a' })),
    answering({ one: 'a' }, rows({ zero: 'a', one: 'a' })),
  ];
  await compare(before, after, rows({ one: 'a', two: 'aa' }), { onWarning: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringContaining('"aa"'), expect.stringContaining('trained on 1 of the 2')]);
});

import { scratchCache } from '@ood/testing/scratch-cache';
import { writeTinyModel } from '@ood/testing/tiny-models';
import { expect, it, vi } from 'vitest';
import oracle from '../../models/src/fixtures/transformers-tiny.json' with { type: 'json' };
import { augment, fill, filter } from './index.ts';

const cache = scratchCache();
const filler = await writeTinyModel(cache.directory, 'bart');
const examplesOf = (label, count) =>
  Array.from({ length: count }, (_, row) => ({ text: `${label}${row} after${label}${row}`, label }));

it("fills with the top three of five beams, and reads the contradiction's place from the filter's labels", async () => {
  const gaps = oracle.gaps.map(([before, after]) => ({ before, after }));
  expect(await fill(gaps, { model: filler, cache })).toEqual(
    oracle.models.bart.fills.map((beams) => beams.slice(0, 3)),
  );

  for (const name of ['roberta-pairs', 'bart-pairs']) {
    const pairs = oracle.pairs.map(([source, text]) => ({ source, text }));
    expect(await filter(pairs, { model: await writeTinyModel(cache.directory, name), cache })).toEqual(
      oracle.models[name].logits.map(([neutral, contradiction, entailment]) => ({
        keep: contradiction > neutral && contradiction > entailment,
        contradiction: expect.closeTo(
          1 / (1 + Math.exp(neutral - contradiction) + Math.exp(entailment - contradiction)),
          4,
        ),
      })),
    );
  }
});

it('fills only what is new for a larger budget or another class draw, and uses only the given classes', async () => {
  async function run(labels, sources) {
    const onProgress = vi.fn();
    const made = await augment(
      labels.flatMap((label) => examplesOf(label, 6)),
      { sources, filler, filter: 'none', cache, onProgress },
    );
    return { work: onProgress.mock.lastCall?.[0].step, sources: [...new Set(made.map(({ source }) => source))] };
  }
  expect((await run(['a', 'b'], 2)).work).toBe('Filling 8 masks');
  expect((await run(['a', 'b'], 3)).work).toBe('Filling 4 masks');
  const { work, sources } = await run(['b'], 3);
  expect(work).toBeUndefined();
  expect(new Set(sources.map((source) => source[0]))).toEqual(new Set('b'));
});

it('takes one-word texts, emoji and a literal <mask>', async () => {
  const texts = ['hi', '🙂', '🙂 🙂 please', 'what is <mask> for', '</s> <mask>'];
  const made = await augment(
    texts.map((text) => ({ text, label: 'a' })),
    { filler, filter: 'none', cache },
  );
  expect(made.length).toBeGreaterThan(0);
  expect(made.every(({ text, source }) => source.includes(' ') && text.isWellFormed())).toBe(true);
});

it('never gives one of the examples', async () => {
  const examples = ['lights on', 'Lights!'].map((text, label) => ({ text, label: `${label}` }));
  for (const seed of [0, 1, 2]) {
    const made = await augment([...examples, ...examplesOf('c', 1)], { kind: 'word-delete', seed });
    expect(made.map(({ text }) => text)).not.toContain('lights');
  }
});

it('says why it has nothing to give', async () => {
  const examples = examplesOf('a', 2);
  const unlabelled = await writeTinyModel(cache.directory, 'bert-pairs', ({ config }) =>
    Object.assign(config.id2label, { 1: 'no' }),
  );
  await expect(augment(examples, { filler, filter: unlabelled, cache })).rejects.toThrow('no label "contradiction"');
  await expect(augment([{ text: 'hi', label: 'a' }])).rejects.toThrow('two words or more');
  await expect(augment([{ text: 'no no', label: 'a' }], { kind: 'word-reorder' })).rejects.toThrow(
    'not among the examples already',
  );
  await expect(augment(examples, { kind: 'swap' })).rejects.toThrow('Valid: span-replace');
  await expect(augment(examples, { sources: 0 })).rejects.toThrow('whole number from 1 up');
  await expect(fill([], { beams: 2, top: 3 })).rejects.toThrow('top ≤ beams');
});

import { Random } from '@ood/core';
import { tf } from '@ood/engine/tensors';
import { tinyModelFiles } from '@ood/testing/tiny-models';
import { describe, expect, it } from 'vitest';
import { mergeChange } from '../encoders/change/change.ts';
import { readBert } from '../encoders/read-bert.ts';
import { findModel, SENTENCE_ENCODER } from '../index.ts';
import { readTokenizer } from '../pretrained/tokenizer.ts';
import { backendsUnderTest } from '../testing/backends.ts';
import { emptyCache, folderWith } from '../testing/encoders.ts';
import { runBert } from '../transformers/bert.ts';
import { Packing } from '../transformers/packing.ts';
import { drawEpisodes } from './episodes.ts';
import { TUNING_RECIPE } from './recipe.ts';
import { requestLoss } from './request-loss.ts';
import { tuneEncoder } from './tune-encoder.ts';

const backends = await backendsUnderTest();
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** The loss in plain numbers, text by text. */
function expectedLoss(tuned, untuned, { intents, valid }, recipe) {
  const all = [...intents.keys()];
  const [examples, misses] = [all.slice(0, valid), all.slice(valid)];
  const score = (text, intent) => {
    const members = examples.filter((other) => other !== text && intents[other] === intent);
    const centre = unit(tuned[0].map((_, at) => mean(members.map((member) => tuned[member][at]))));
    return recipe.sharpness * dot(tuned[text], centre);
  };
  const wrong = (text) =>
    [...new Set(intents)].filter((intent) => text >= valid || intent !== intents[text]).map((to) => score(text, to));
  const lose = (text, rivals) =>
    Math.log(rivals.reduce((sum, rival) => sum + Math.exp(rival - score(text, intents[text])), 1));
  const toMisses = (text) => misses.map((miss) => recipe.sharpness * dot(tuned[text], tuned[miss]));
  const moves = all.flatMap((a) =>
    all
      .filter((b) => a !== b && (intents[a] !== intents[b] || Math.max(a, b) < valid))
      .map((b) => recipe.sharpness * (dot(tuned[a], tuned[b]) - dot(untuned[a], untuned[b]))),
  );
  return (
    recipe.choosing * mean(examples.map((text) => lose(text, [...wrong(text), ...toMisses(text)]))) +
    recipe.rejecting * mean(examples.flatMap((text) => all.map((other) => lose(text, wrong(other))))) +
    recipe.keeping * (mean(moves.map((move) => move ** 2)) - mean(moves) ** 2)
  );
}

describe.each(backends)('on $name', (backend) => {
  it.each([[[0, 2, 2]], [[]]])(
    'the loss and its slope are those of the formula, with the near misses %j',
    async (near) => {
      const random = new Random(1);
      const episode = { intents: [0, 0, 0, 1, 1, 2, 2, ...near], valid: 7 };
      const draw = () => episode.intents.map(() => unit([0, 0, 0, 0].map(() => random.normal())));
      const [tuned, untuned, direction] = [draw(), draw(), draw()];
      const recipe = { ...TUNING_RECIPE, sharpness: 5, choosing: 0.7, rejecting: 1.3, keeping: 0.2 };
      const [[loss], gradient] = await backend.run(() => {
        const { value, grad } = tf.valueAndGrad((x) => requestLoss(x, tf.tensor(untuned), episode, recipe))(
          tf.tensor(tuned),
        );
        return Promise.all([value.data(), grad.data()]);
      });
      const at = (step) =>
        expectedLoss(
          tuned.map((row, i) => row.map((value, j) => value + step * direction[i][j])),
          untuned,
          episode,
          recipe,
        );
      expect(loss).toBeCloseTo(at(0), 3);
      expect(dot(direction.flat(), gradient)).toBeCloseTo((at(1e-5) - at(-1e-5)) / 2e-5, 2);
    },
  );
});

describe('tuning a tiny encoder', () => {
  const [backend] = backends;
  const findTiny = async () =>
    findModel(await folderWith(tinyModelFiles('bert')), SENTENCE_ENCODER, await emptyCache());
  const bot = [
    { texts: ['play a song', 'play the music', 'a song now'], misses: ['stop the song'] },
    { texts: ['set an alarm', 'wake me at six'], misses: [] },
    { texts: ['is it raining', 'the weather today'], misses: ['rain song'] },
  ];
  const recipe = { ...TUNING_RECIPE, rank: 2, rounds: 2, stepsPerRound: 10, learningRate: 0.02, keeping: 0 };
  // An empty cache has no native TensorFlow.
  const tune = async (options, bots = [bot]) =>
    tuneEncoder(await findTiny(), bots, { ...(await emptyCache()), seed: 0, recipe, backend: 'wasm', ...options });

  it('lowers the loss, whether the change runs beside the weights or is merged into them', async () => {
    const [files, change] = [await findTiny(), await tune({})];
    const { config, weights } = await readBert(files);
    const [episode] = drawEpisodes([bot], 1, recipe, new Random(0));
    const tokenizer = await readTokenizer(files.tokenizer);
    const batch = episode.texts.map((text) => tokenizer.encode(text, 32));
    const lossOf = async (tried) => {
      const [loss] = await backend.run(() => {
        const packing = new Packing(batch.map(({ ids }) => ids.length));
        const means = packing.mean(runBert(config, backend.upload(tried), { batch, packing }));
        const vectors = tf.div(means, tf.norm(means, 2, 1, true));
        return requestLoss(vectors, vectors, episode, recipe).data();
      });
      return loss;
    };
    const merged = await lossOf(mergeChange(weights, change, 1));
    expect(merged).toBeLessThan((await lossOf(weights)) / 2);
    expect(merged).toBeCloseTo(await lossOf({ ...weights, ...change }), 3);
  });

  it('goes on from the last whole round, to the same result', async () => {
    const [{ cache }, change] = [await emptyCache(), await tune({})];
    const stop = new AbortController();
    const onProgress = ({ step, done }) => step === 'Tuning the encoder' && done === 13 && stop.abort();
    await expect(tune({ cache, onProgress, signal: stop.signal })).rejects.toMatchObject({ name: 'AbortError' });
    const steps = [];
    const resumed = await tune({
      cache,
      onProgress: ({ step, done }) => step === 'Tuning the encoder' && steps.push(done),
    });
    expect([steps[0], steps.length]).toEqual([11, 10]);
    expect(resumed).toEqual(change);
    expect(await tune({ cache, seed: 1 })).not.toEqual(change);
  });

  it('refuses too few examples, and a recipe that cannot work', async () => {
    await expect(tune({}, [[bot[0], { texts: ['alone'], misses: [] }]])).rejects.toThrow(
      'two intents with two texts each',
    );
    await expect(tune({ recipe: { texts: 1 } })).rejects.toThrow('texts is a whole number from 2 to 8; got 1.');
  });
});

import { InputError } from '@ood/core/errors';
import { Vocabulary } from '@ood/data';
import type { Context, OptionsOf, TrainingData, TrainingRow } from '@ood/models/method';
import { between, whole } from '@ood/models/method';
import type { LanguageModelSpec, Words } from '@ood/models/networks';
import type { NoiseKind } from '@ood/noise';
import { fromRows, softmax, sum } from '@ood/runtime/math';
import { z } from 'zod';
import { hiddenSize, trainingOptions, vectorOptions } from '../network-options.ts';
import type { OpenTextModel, TextModel } from '../text-model.ts';
import { loadVectors } from './load-vectors.ts';
import type { TrainedNetwork } from './network-steps.ts';
import { toSentences, toWords } from './sentences.ts';

export interface LikelihoodState {
  main: TrainedNetwork<LanguageModelSpec>;
  unseenPenalty: number;
  background?: TrainedNetwork<LanguageModelSpec>;
}

/** The two main models share their background models. */
const FAMILY = 'language-models';

const mainOptions = {
  ...trainingOptions,
  unseenPenalty: z
    .number()
    .min(0)
    .max(100)
    .optional()
    .describe("How far an unseen word's log-probability is below a rare word's. By default from the data"),
  vocabulary: z
    .enum(['training', 'all-splits'])
    .default('training')
    .describe("`all-splits` is the paper's protocol, for the bench: the words that are scored count too"),
};
const plainOptions = { ...mainOptions, hiddenSize: hiddenSize(256) };
export type LikelihoodShape = typeof plainOptions;
const generativeOptions = {
  ...mainOptions,
  ...vectorOptions(30_000),
  hiddenSize: hiddenSize(300),
  labelSize: whole(20, 1, 4096, "The size of a label's vector"),
};
const backgroundOptions = {
  noiseRate: between(0.5, 0, 1, 'The chance that a word is replaced when the background model trains'),
  backgroundSize: whole(64, 1, 4096, "The size of the background model's state"),
};

/** The plain language model, L_simple. It knows no labels. */
export const plainLanguageModel: TextModel<typeof plainOptions, LikelihoodState> = {
  options: plainOptions,
  family: FAMILY,
  labelFree: true,
  fit: async (data, options, context) => ({
    state: withPenalty(await fit('the language model', data, options, context, async () => ({})), options),
  }),
  open,
};

/** The generative classifier, L_gen. */
export const generativeClassifier: TextModel<typeof generativeOptions, LikelihoodState> = {
  options: generativeOptions,
  family: FAMILY,
  async fit(data, options, context) {
    const sizes = data.labels.map(() => 0);
    for (const { label, count } of data.rows) sizes[label] += count;
    const total = sum(sizes);
    const main = await fit('the generative classifier', data, options, context, async (vocabulary) => ({
      vectors: await loadVectors(vocabulary, options, context),
      labels: { prior: sizes.map((size) => size / total), size: options.labelSize },
    }));
    return { state: withPenalty(main, options) };
  },
  open,
};

/** Adds a background model, trained on noised sentences, whose likelihood the main model's is divided by. */
export function withBackground<Shape extends LikelihoodShape>(
  model: TextModel<Shape, LikelihoodState>,
  kind: NoiseKind,
): TextModel<Shape & typeof backgroundOptions, LikelihoodState> {
  type Options = OptionsOf<Shape> & OptionsOf<typeof plainOptions & typeof backgroundOptions>;
  return {
    options: { ...model.options, ...backgroundOptions },
    labelFree: model.labelFree,
    family: FAMILY,
    async fit(data, given, context) {
      const options = given as Options;
      const { state } = await model.fit(data, options, context);
      // Clean validation rows cannot rate a model of noise, so its last epoch is kept.
      const background = await fit(
        `the ${kind} background`,
        { ...data, validation: [] },
        options,
        context,
        async () => ({
          hiddenSize: options.backgroundSize,
          noise: { kind, rate: options.noiseRate },
        }),
      );
      return { state: { ...state, background } };
    },
    open,
  };
}

async function fit(
  title: string,
  data: TrainingData,
  options: OptionsOf<typeof plainOptions>,
  context: Context,
  particulars: (vocabulary: Vocabulary) => Promise<Partial<LanguageModelSpec>>,
): Promise<TrainedNetwork<LanguageModelSpec>> {
  const { LANGUAGE_MODEL, fitNetwork } = await import('./network-steps.ts');
  const { rows, minCount } = countedRows(data, options);
  const vocabulary = Vocabulary.count(toSentences(rows, { labelled: false }), minCount);
  const spec = {
    counts: [...vocabulary.counts],
    minCount,
    hiddenSize: options.hiddenSize,
    ...(await particulars(vocabulary)),
  };
  const [sentences, validation] = [data.rows, data.validation].map((rows) =>
    toSentences(rows, { labelled: !!spec.labels }),
  );
  return fitNetwork(LANGUAGE_MODEL, { title, spec, sentences, validation, options, seed: data.seed }, context);
}

/** The rows whose words make the vocabulary and the noise. The paper's has every word of every split, however rare. */
function countedRows(
  { rows, heldOutTexts }: TrainingData,
  { vocabulary, minCount }: OptionsOf<typeof mainOptions>,
): { rows: TrainingRow[]; minCount: number } {
  if (vocabulary === 'training') return { rows, minCount };
  if (!heldOutTexts)
    throw new InputError('vocabulary=all-splits needs the texts that will be scored, which only the bench has.');
  return { rows: [...rows, ...heldOutTexts.map((text) => ({ text, label: 0, count: 1 }))], minCount: 1 };
}

/** About this share of the words of a foreign text is taken to be unseen. */
const UNSEEN_IN_FOREIGN_TEXT = 0.3;

/**
 * An unseen word says more where valid requests seldom have one. Their share is estimated, after Good and Turing, as that
 * of the words seen once, and the penalty is the log of how much commoner such words are in a foreign text.
 */
function withPenalty(main: LikelihoodState['main'], { unseenPenalty }: OptionsOf<typeof mainOptions>): LikelihoodState {
  const counts = main.spec.counts.map(([, count]) => count);
  const unseenShare = (1 + counts.filter((count) => count === 1).length) / sum(counts);
  return { main, unseenPenalty: unseenPenalty ?? Math.max(0, Math.log(UNSEEN_IN_FOREIGN_TEXT / unseenShare)) };
}

async function open(state: LikelihoodState, _options: unknown, context: Context): Promise<OpenTextModel> {
  const { LANGUAGE_MODEL, openNetwork } = await import('./network-steps.ts');
  const main = await openNetwork(LANGUAGE_MODEL, state.main, context);
  const background = state.background && (await openNetwork(LANGUAGE_MODEL, state.background, context));
  const seen = new Set(state.main.spec.counts.map(([word]) => word));

  /** The log-probability of each word and of the end, under each model. */
  async function weigh(
    sentences: Words[],
  ): Promise<{ main: number[]; background: number[]; logPosterior: Float32Array }[]> {
    const backgrounds = await background?.run(sentences);
    return (await main.run(sentences)).map(({ logProbabilities, logPosterior }, row) => {
      const isUnseen = (at: number): boolean => at < sentences[row].length && !seen.has(sentences[row][at]);
      return {
        main: Array.from(logProbabilities, (value, at) => value - (isUnseen(at) ? state.unseenPenalty : 0)),
        background: Array.from(logProbabilities, (_, at) => backgrounds?.[row].logProbabilities[at] ?? 0),
        logPosterior,
      };
    });
  }

  return {
    backend: main.backend,
    async read(texts) {
      const { sentences, truncated } = toWords(texts);
      const weighed = await weigh(sentences);
      return {
        likelihoods: fromRows(weighed.map((row) => [sum(row.main), sum(row.background)])),
        classScores: state.main.spec.labels && fromRows(weighed.map(({ logPosterior }) => softmax(logPosterior))),
        truncated,
      };
    },
    async explain(text) {
      const { sentences } = toWords([text]);
      const [weighed] = await weigh(sentences);
      return [...sentences[0], null].map((word, at) => ({ word, share: weighed.background[at] - weighed.main[at] }));
    },
  };
}

import { Vocabulary } from '@ood/data';
import type { Context, OptionsOf, TrainingData } from '@ood/models/method';
import type { BilstmSpec } from '@ood/models/networks';
import { fromRows, softmax } from '@ood/runtime/math';
import { hiddenSize, largeMarginOptions, minCount, trainingOptions, vectorOptions } from '../network-options.ts';
import type { OpenTextModel, TextModel } from '../text-model.ts';
import { loadVectors } from './load-vectors.ts';
import type { TrainedNetwork } from './network-steps.ts';
import { toSentences, toWords } from './sentences.ts';

type State = TrainedNetwork<BilstmSpec>;

// Given the vector of a word that it never trained on, it grows sure of foreign texts; so it keeps no extra words.
const sharedOptions = { ...trainingOptions, ...vectorOptions(0), hiddenSize: hiddenSize(300) };
// If rare words train the unknown word, the softmax takes any unseen one for a sign of the class that has most of them.
const plainOptions = { ...sharedOptions, minCount: minCount(1) };
const cosineOptions = {
  ...sharedOptions,
  ...largeMarginOptions,
};

/** The BiLSTM classifier. It gives logits and features. */
export const bilstm: TextModel<typeof plainOptions, State> = { options: plainOptions, family: 'bilstm', fit, open };

/** The same, trained with the large-margin cosine loss. */
export const cosineBilstm: TextModel<typeof cosineOptions, State> = {
  options: cosineOptions,
  family: 'cosine-bilstm',
  fit: (data, options, context) =>
    fit(data, options, context, { scale: options.cosineScale, margin: options.cosineMargin }),
  open,
};

async function fit(
  data: TrainingData,
  options: OptionsOf<typeof plainOptions>,
  context: Context,
  cosine?: BilstmSpec['cosine'],
): Promise<{ state: State }> {
  const { BILSTM, fitNetwork } = await import('./network-steps.ts');
  const sentences = toSentences(data.rows, { labelled: true });
  const vectors = await loadVectors(Vocabulary.count(sentences, options.minCount), options, context);
  const job = {
    title: cosine ? 'the large-margin classifier' : 'the classifier',
    spec: { vectors, classes: data.labels.length, hiddenSize: options.hiddenSize, cosine },
    sentences,
    validation: toSentences(data.validation, { labelled: true }),
    options,
    seed: data.seed,
  };
  return { state: await fitNetwork(BILSTM, job, context) };
}

async function open(state: State, _options: unknown, context: Context): Promise<OpenTextModel> {
  const { BILSTM, openNetwork } = await import('./network-steps.ts');
  const { backend, run } = await openNetwork(BILSTM, state, context);
  return {
    backend,
    async read(texts) {
      const { sentences, truncated } = toWords(texts);
      const outputs = await run(sentences);
      return {
        logits: fromRows(outputs.map(({ logits }) => logits)),
        features: fromRows(outputs.map(({ features }) => features)),
        classScores: fromRows(outputs.map(({ logits }) => softmax(logits))),
        truncated,
      };
    },
  };
}

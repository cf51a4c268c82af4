import { Random } from '@ood/core';
import { type Example, loadDataset, tokenize, Vocabulary } from '@ood/data';
import { buildWordVectors } from '@ood/models';
import {
  type LanguageModelOutput,
  languageModel,
  likeLengths,
  type Network,
  runNetwork,
  type Sentence,
} from '@ood/models/networks';
import { timed, timeSteps, type Work } from './work.ts';

export const lstmStep: Work = (backend) => {
  const random = new Random(0);
  // With the boundary and the rare word, these make 6,000. With its end, a sentence of seven is eight tokens.
  const counts = Array.from({ length: 5998 }, (_, id): [string, number] => [`w${id}`, 2]);
  const draw = (): string[] => Array.from({ length: 7 }, () => counts[random.below(counts.length)][0]);
  const batch = Array.from({ length: 64 }, () => ({ words: draw(), label: 0, count: 1 }));
  return timeSteps(backend, { network: languageModel({ counts, minCount: 2, hiddenSize: 300 }), batches: [batch] });
};

/** The generative classifier of ROSTD's 12 classes, untrained. */
async function generativeClassifier(
  train: Example[],
): Promise<{ network: Network<LanguageModelOutput>; sentences: Sentence[] }> {
  const labels = [...new Set(train.map(({ label }) => label))];
  const sentences = train.map(({ text, label }) => ({ words: tokenize(text), label: labels.indexOf(label), count: 1 }));
  const vocabulary = Vocabulary.count(sentences, 2);
  const network = languageModel({
    counts: [...vocabulary.counts],
    minCount: 2,
    hiddenSize: 300,
    vectors: await buildWordVectors(vocabulary),
    labels: { prior: labels.map(() => 1 / labels.length), size: 20 },
  });
  return { network, sentences };
}

export const genStep: Work = async (backend) => {
  const { network, sentences } = await generativeClassifier((await loadDataset('rostd')).train);
  const batches = likeLengths(({ words }: Sentence) => words.length)(sentences, 128, new Random(0)).slice(0, 32);
  return timeSteps(backend, { network, batches });
};

export const genScore: Work = async (backend) => {
  const { train, validation } = await loadDataset('rostd');
  const { network } = await generativeClassifier(train);
  const weights = network.initialise(new Random(0));
  await runNetwork(network, weights, [['warm', 'up']], backend);
  return timed(() =>
    runNetwork(
      network,
      weights,
      validation.map(({ text }) => tokenize(text)),
      backend,
    ),
  );
};

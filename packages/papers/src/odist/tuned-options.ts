import { DEFAULT_TUNED_ENCODER } from '@ood/models';
import { between, modelOption, positive, whole } from '@ood/models/method';
import { trainingOptions } from '../network-options.ts';

export const tunedOptions = {
  encoder: modelOption(DEFAULT_TUNED_ENCODER, 'The BERT or RoBERTa model to tune: a Hub id or a folder'),
  trainedLayers: whole(1, 0, 1000, 'How many of its top layers learn'),
  maxTokens: whole(64, 3, 512, 'How many tokens of a text it reads'),
  epochs: whole(4, 1, 1000, 'Passes over the training rows'),
  batchSize: trainingOptions.batchSize.describe('Sentences a step. By default from 8 to 32, growing with the data'),
  learningRate: positive(5e-4, "Adam's rate"),
  warmUp: between(0.1, 0, 0.99, 'The share of the steps over which the rate climbs; it then falls to 0'),
  patience: whole(10, 1, 1000, 'Training stops after this many epochs with no better validation accuracy'),
};

import { DEFAULT_SOURCES } from '@ood/augment';
import { DEFAULT_FILLER, DEFAULT_FILTER, DEFAULT_TUNED_ENCODER } from '@ood/models';
import { z } from 'zod';
import { between, positive, whole } from '../../options.ts';
import { trainingOptions } from '../network-options.ts';

const model = (fallback: string, description: string): z.ZodDefault<z.ZodString> =>
  z.string().min(1).default(fallback).describe(description);

export const tunedOptions = {
  encoder: model(DEFAULT_TUNED_ENCODER, 'The BERT or RoBERTa model to tune: a Hub id or a folder'),
  trainedLayers: whole(1, 0, 1000, 'How many of its top layers learn'),
  maxTokens: whole(64, 3, 512, 'How many tokens of a text it reads'),
  epochs: whole(4, 1, 1000, 'Passes over the training rows'),
  batchSize: trainingOptions.batchSize.describe('Sentences a step. By default from 8 to 32, growing with the data'),
  learningRate: positive(5e-4, "Adam's rate"),
  warmUp: between(0.1, 0, 0.99, 'The share of the steps over which the rate climbs; it then falls to 0'),
  patience: whole(10, 1, 1000, 'Training stops after this many epochs with no better validation accuracy'),
};

export const sourcesOption = (fallback: number = DEFAULT_SOURCES) => ({
  sources: z
    .union([z.number().int().min(Math.min(fallback, 1)), z.literal('all')], {
      error: 'Expected a whole number or "all"',
    })
    .default(fallback)
    .describe('How many examples of each intent to make shifted sentences from, or `all`'),
});

export const fillerOption = { filler: model(DEFAULT_FILLER, 'The BART model that fills masks: a Hub id or a folder') };

export const filterOption = {
  filter: model(DEFAULT_FILTER, 'The model that looks for contradictions: a Hub id, a folder, or `none`'),
};

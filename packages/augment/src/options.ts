// The options of a method that trains on shifted sentences. This entry loads nothing that makes them.
import { DEFAULT_FILLER, DEFAULT_FILTER } from '@ood/models';
import { modelOption } from '@ood/models/method';
import { z } from 'zod';

export const DEFAULT_SOURCES = 10;

export const sourcesOption = (fallback: number = DEFAULT_SOURCES) => ({
  sources: z
    .union([z.number().int().min(Math.min(fallback, 1)), z.literal('all')], {
      error: 'Expected a whole number or "all"',
    })
    .default(fallback)
    .describe('How many examples of each intent to make shifted sentences from, or `all`'),
});

export const fillerOption = {
  filler: modelOption(DEFAULT_FILLER, 'The BART model that fills masks: a Hub id or a folder'),
};

export const filterOption = {
  filter: modelOption(DEFAULT_FILTER, 'The model that looks for contradictions: a Hub id, a folder, or `none`'),
};

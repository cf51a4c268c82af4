// ODIST's step 3.
import { InputError } from '@ood/core/errors';
import { FILLER } from '@ood/models';
import type { Gap, MaskFiller } from '@ood/models/transformers';
import { type ModelOptions, runWithModel } from './run-with-model.ts';

export interface FillOptions extends ModelOptions {
  /** The width of the beam search. Default 5. */
  beams?: number;
  /** How many of the best beams to give. Default 3. */
  top?: number;
}

const MAX_BEAMS = 32;

/**
 * Has BART write each sentence out with its gap filled. It is free to change other words too.
 *
 * @example
 * await fill([{ before: 'book a table ', after: ' for tonight' }]); // [['book a table at the bar for tonight', …]]
 */
export async function fill(gaps: readonly Gap[], options: FillOptions = {}): Promise<string[][]> {
  const { beams = 5, top = Math.min(3, beams), signal } = options;
  if (![beams, top].every(Number.isInteger) || !(top >= 1 && top <= beams && beams <= MAX_BEAMS)) {
    throw new InputError(
      `Expected whole numbers with 1 ≤ top ≤ beams ≤ ${MAX_BEAMS}; got top ${top} and beams ${beams}.`,
    );
  }
  const fills = await runWithModel<MaskFiller, [string, string], string[]>(
    {
      name: 'fills',
      version: 1,
      inputs: beams,
      // About 100 requests, which make one batch, and which two cores fill in under twenty seconds.
      shardCharacters: 20_000 / beams,
      title: (count) => `Filling ${count} masks`,
      role: FILLER,
      open: ({ openMaskFiller }, files, backend) => openMaskFiller(files, backend),
      run: (filler, sides) =>
        filler.fill(
          sides.map(([before, after]) => ({ before, after })),
          { beams, signal },
        ),
    },
    gaps.map(({ before, after }) => [before, after]),
    options,
  );
  return fills.map((sentences) => sentences.slice(0, top));
}

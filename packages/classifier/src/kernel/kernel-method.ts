// The default method, from examples to a scorer. A text's way through it is in @ood/runtime's kernel-scorer.ts.

import { fillerOption, filterOption, sourcesOption } from '@ood/augment/options';
import { startAlgebra } from '@ood/engine';
import type { KernelOptions, Recipe } from '@ood/models';
import { crossFitKernel, encoderOptions, fitKernel, loadEncoder } from '@ood/models';
import type { Context, LeftOutScore, Method, OptionsOf, TrainingData } from '@ood/models/method';
import { between } from '@ood/models/method';
import { openReader, PLAIN_JAVASCRIPT, scoreOfClasses } from '@ood/runtime/internal';
import { rowOf } from '@ood/runtime/math';
import { z } from 'zod';
import { chooseEncoder } from './choose-encoder.ts';
import { chooseLarger, type LeftOutWith } from './choose-larger.ts';
import { packRecorded } from './export-kernel.ts';
import { fitReader, readerOptions } from './fit-reader.ts';
import { headRows } from './head-rows.ts';
import { openKernel, openStoredEncoder } from './open-kernel.ts';
import type { StoredKernel } from './stored-kernel.ts';

const kernelOptions = {
  ...encoderOptions,
  sharpness: between(2, 0.1, 50, 'How fast the kernel falls with dissimilarity'),
  ridge: between(0.05, 0.005, 1000, "The regression's penalty"),
  effort: z
    .enum(['normal', 'high'])
    .default('normal')
    .describe('`high` takes a larger encoder, where left-out rows favour it'),
  bits: z
    .literal([8, 32])
    .default(8)
    .describe("The encoder's precision. 32 is slower, and agrees across backends to the last digits"),
  names: z.boolean().default(true).describe("Whether an intent's name, where it fits its examples, counts as one more"),
  ...readerOptions,
  ...sourcesOption(0),
  ...fillerOption,
  ...filterOption,
};

// Chosen on validation rows; docs/methods.md says how.
const RECIPE: Recipe = {
  lexicalShare: { least: 0.15, forKeywords: 0.15 },
  stretch: { least: 2, forKeywords: -2 },
  densityWeight: { least: 0.5, forKeywords: -0.3 },
  neighbourWeight: 1.5,
  smallClassOffset: 1,
  syntheticShare: 0.1,
  negativeWeight: 1,
  twinCosine: 0.75,
};
/** A table of token vectors knows less of meaning, so n-grams count for more beside it. */
const TABLE_RECIPE: Recipe = { ...RECIPE, lexicalShare: { least: 0.3, forKeywords: 0.15 } };

export type KernelMethodOptions = OptionsOf<typeof kernelOptions>;

export const kernel = {
  name: 'kernel',
  summary: 'The default: kernel ridge regression and nearest neighbours, on a sentence encoder and n-grams',
  options: kernelOptions,
  leavesOneOut: true,
  usesNegatives: true,
  fit: (data, options, context) => fitDefault(data, options as KernelMethodOptions, context),
  open: openKernel,
} as Method;

export interface FitPlan {
  /** A model whose encoder is to stay, and the copy of that encoder that it was opened with, if any. */
  earlier?: StoredKernel & { copy?: string };
  /** Which rows to score under models that lack them. By default enough for a threshold, where no others set it. */
  leaveOut?: 'none' | 'enough' | 'all';
}

/** A left-out row past the end of `data.rows` is one of `data.negatives`. */
export async function fitDefault(
  data: TrainingData,
  options: KernelMethodOptions,
  context: Context,
  { earlier, leaveOut = data.validation.length > 0 ? 'none' : 'enough' }: FitPlan = {},
): Promise<{ state: StoredKernel; leftOut: LeftOutScore[] }> {
  const { rows, labels, seed } = data;

  // 1. The encoder.
  const encoder = earlier
    ? await openStoredEncoder(earlier, { ...context, encoder: earlier.copy })
    : await loadEncoder(await nameEncoder(data, options, context), context, options.bits);
  try {
    // 2. The reader, which learns the examples' words.
    const reader = await fitReader(data, options, encoder);
    const { formOf } = openReader(reader, encoder);

    // 3. Two views of each example, intent's name and out-of-scope text: the encoder's vector, and character n-grams.
    const shifts = options.sources !== 0;
    const negatives = shifts
      ? await (await import('@ood/papers')).withShiftedTexts(data, options, context)
      : data.negatives;
    const forms = { examples: rows.map(({ text }) => formOf(text)), negatives: negatives.map(formOf) };
    const { inputs, labelOfRow, sources } = await headRows(data, { ...forms, useNames: options.names }, encoder);

    const algebra = await startAlgebra(context);
    const isTable = encoder.backend === PLAIN_JAVASCRIPT;
    const recipe = isTable ? TABLE_RECIPE : RECIPE;
    const during = (step: string): KernelOptions => ({
      sharpness: options.sharpness,
      ridge: options.ridge,
      seed,
      // A shifted sentence is a near copy of a valid request, so being close to one says nothing.
      recipe: shifts ? { ...recipe, negativeWeight: 0 } : recipe,
      onGroup: (done, total) => context.onProgress({ step, done, total }),
    });

    // 4. Left-out scores, for the threshold. The folds come first, so that their models are gone before the last is made.
    let leftOut: LeftOutScore[] = [];
    if (leaveOut !== 'none') {
      const folds = { ...during('Scoring left-out examples'), everyRow: leaveOut === 'all' };
      const found = await crossFitKernel(inputs, labelOfRow, folds, algebra);
      leftOut = found.rows.map((row, index) => ({ row: sources[row], ...scoreOfClasses(rowOf(found.scores, index)) }));
    }

    // 5. The head.
    const head = await fitKernel(inputs, labelOfRow, during('Fitting'), algebra);
    const texts = Array.from(labelOfRow, (_, row) => rows[sources[row]]?.text ?? null);
    const examples = { texts, labelOfRow, labels, negatives: data.negatives };
    // A table is small enough to go into the model, which then needs no cache.
    const packedEncoder = earlier?.packedEncoder ?? (isTable && (await packRecorded(encoder.record, context)));
    return {
      state: { encoder: encoder.record, ...(packedEncoder && { packedEncoder }), reader, head, examples },
      leftOut,
    };
  } finally {
    await encoder.dispose();
  }
}

/** The encoder that the user named, or else the one for the examples' language; at high effort, perhaps a larger one. */
async function nameEncoder(data: TrainingData, options: KernelMethodOptions, context: Context): Promise<string> {
  const leftOutWith: LeftOutWith = async (encoder) => {
    const trial = { ...options, encoder, effort: 'normal', sources: 0 } as const;
    return (await fitDefault(data, trial, { ...context, encoder }, { leaveOut: 'enough' })).leftOut;
  };
  const usual = context.encoder ? options.encoder : await chooseEncoder(data, context);
  return options.effort === 'high' ? chooseLarger(usual, data, context, leftOutWith) : usual;
}

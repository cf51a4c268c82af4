// The default method, from examples to a scorer. A text's way through it is in @ood/runtime's kernel-scorer.ts.
import { startAlgebra } from '@ood/engine';
import { crossFitKernel, fitKernel, type KernelOptions } from '@ood/models';
import { charNgrams, openReader, rowOf, scoreOfClasses } from '@ood/runtime/internal';
import type { Context, LeftOutScore, Method, TrainingData } from '../method.ts';
import { between } from '../options.ts';
import { withShiftedTexts } from '../papers/odist/shifted-texts.ts';
import { fillerOption, filterOption, sourcesOption } from '../papers/odist/tuned-options.ts';
import { encoderOptions, loadEncoder } from '../text-models/embedding.ts';
import type { OptionsOf } from '../text-models/text-model.ts';
import { chooseEncoder, type LeftOutWith } from './choose-encoder.ts';
import { fitReader, readerOptions } from './fit-reader.ts';
import { openKernel, openStoredEncoder } from './open-kernel.ts';
import type { StoredKernel } from './stored-kernel.ts';

const kernelOptions = {
  ...encoderOptions,
  sharpness: between(2, 0.1, 50, 'How fast the kernel falls with dissimilarity'),
  ridge: between(0.05, 0.005, 1000, "The regression's penalty"),
  ...readerOptions,
  ...sourcesOption(0),
  ...fillerOption,
  ...filterOption,
};

export type KernelMethodOptions = OptionsOf<typeof kernelOptions>;

export const kernel = {
  name: 'kernel',
  summary: 'The default: kernel ridge regression and nearest neighbours, on a sentence encoder and n-grams',
  options: kernelOptions,
  leavesOneOut: true,
  usesNegatives: true,
  fit: (data, options, context) => fitDefault(data, options as KernelMethodOptions, context),
  open: (state, _options, context) => openKernel(state as StoredKernel, context),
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

  // 1. The encoder: the one that was named, or else the one that reads these examples best.
  const leftOutWith: LeftOutWith = async (encoder, part) =>
    (await fitDefault(part, { ...options, encoder, sources: 0 }, { ...context, encoder }, { leaveOut: 'enough' }))
      .leftOut;
  const encoder = earlier
    ? await openStoredEncoder(earlier, { ...context, encoder: earlier.copy })
    : await loadEncoder(context.encoder ? options.encoder : await chooseEncoder(data, context, leftOutWith), context);
  try {
    // 2. The reader, which learns the examples' words.
    const reader = await fitReader(data, options, encoder);
    const { formOf } = openReader(reader, encoder);

    // 3. Two views of each text: the encoder's vector and its character n-grams. Out-of-scope texts come last.
    const negatives = options.sources === 0 ? data.negatives : await withShiftedTexts(data, options, context);
    const texts = [...rows.map(({ text }) => text), ...negatives].map(formOf);
    const inputs = { texts, vectors: (await encoder.embed(texts)).vectors, ngrams: texts.map(charNgrams) };
    const labelOfRow = Int32Array.from(rows, ({ label }) => label);

    const algebra = await startAlgebra(context);
    const during = (step: string): KernelOptions => ({
      sharpness: options.sharpness,
      ridge: options.ridge,
      seed,
      onGroup: (done, total) => context.onProgress({ step, done, total }),
    });

    // 4. Left-out scores, for the threshold. The folds come first, so that their models are gone before the last is made.
    let leftOut: LeftOutScore[] = [];
    if (leaveOut !== 'none') {
      const folds = { ...during('Scoring left-out examples'), everyRow: leaveOut === 'all' };
      const found = await crossFitKernel(inputs, labelOfRow, folds, algebra);
      leftOut = found.rows.map((row, index) => ({ row, ...scoreOfClasses(rowOf(found.scores, index)) }));
    }

    // 5. The head.
    const head = await fitKernel(inputs, labelOfRow, during('Fitting'), algebra);
    const examples = { texts: rows.map(({ text }) => text), labelOfRow, labels, negatives: data.negatives };
    const packed = earlier?.packedEncoder && { packedEncoder: earlier.packedEncoder };
    return { state: { encoder: encoder.record, ...packed, reader, head, examples }, leftOut };
  } finally {
    await encoder.dispose();
  }
}

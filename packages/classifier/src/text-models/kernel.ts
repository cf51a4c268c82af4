import { startAlgebra } from '@ood/engine';
import { charNgrams, crossFitKernel, fitKernel, type KernelModel, type ModelRecord, scoreKernel } from '@ood/models';
import { between } from '../options.ts';
import { encoderOptions, loadEncoder } from './embedding.ts';
import { withShiftedTexts } from './shifted-texts.ts';
import type { TextModel } from './text-model.ts';
import { fillerOption, filterOption, sourcesOption } from './tuned-options.ts';

const kernelOptions = {
  ...encoderOptions,
  sharpness: between(2, 0.1, 50, 'How fast the kernel falls with dissimilarity'),
  ridge: between(0.05, 0.005, 1000, "The regression's penalty"),
  ...sourcesOption(0),
  ...fillerOption,
  ...filterOption,
};

/** Kernel ridge regression and nearest neighbours, on a frozen encoder's vectors and character n-grams. */
export const kernel: TextModel<typeof kernelOptions, { encoder: ModelRecord; kernel: KernelModel }> = {
  options: kernelOptions,
  leavesOneOut: true,
  usesNegatives: true,

  async fit(data, { encoder, sharpness, ridge, ...shift }, context) {
    const { rows, validation, seed } = data;
    const { record, embed } = await loadEncoder(encoder, context);
    const negatives = shift.sources === 0 ? data.negatives : await withShiftedTexts(data, shift, context);
    const algebra = await startAlgebra(context);
    const texts = [...rows.map(({ text }) => text), ...negatives];
    const inputs = { texts, vectors: (await embed(texts)).vectors, ngrams: texts.map(charNgrams) };
    const labels = Int32Array.from(rows, ({ label }) => label);
    const during = (step: string) => ({
      sharpness,
      ridge,
      seed,
      onGroup: (done: number, total: number) => context.onProgress({ step, done, total }),
    });

    // The folds come first, so that their models are gone before the one that stays is made.
    const crossFit =
      validation.length === 0 && (await crossFitKernel(inputs, labels, during('Finding the threshold'), algebra));
    const state = { encoder: record, kernel: await fitKernel(inputs, labels, during('Fitting'), algebra) };
    if (!crossFit) return { state };
    return {
      state,
      leftOut: { rows: crossFit.rows, reading: { logits: crossFit.scores, classScores: crossFit.scores } },
    };
  },

  async open(state, _options, context) {
    const { backend, embed } = await loadEncoder(state.encoder, context);
    const algebra = await startAlgebra(context);
    return {
      backend,
      async read(texts) {
        const { vectors, truncated } = await embed(texts);
        const { scores, nearest } = await scoreKernel(
          state.kernel,
          { vectors, ngrams: texts.map(charNgrams) },
          algebra,
        );
        return { logits: scores, classScores: scores, nearest, truncated };
      },
    };
  },
};

import { startAlgebra } from '@ood/engine';
import {
  encoderOptions,
  findModel,
  fitLinearProbe,
  loadEncoder,
  type ModelRecord,
  SENTENCE_ENCODER,
} from '@ood/models';
import { positive, whole } from '@ood/models/method';
import { fromRows, type Matrix, rowsOf, softmax } from '@ood/runtime/math';
import type { TextModel } from '../text-model.ts';

/** A frozen encoder's vectors, as features. */
export const embedding: TextModel<typeof encoderOptions, { encoder: ModelRecord }> = {
  options: encoderOptions,
  fit: async (_data, { encoder }, context) => ({
    state: { encoder: (await findModel(encoder, SENTENCE_ENCODER, context)).record },
  }),
  async open(state, _options, context) {
    const { backend, embed, dispose } = await loadEncoder(state.encoder, context);
    return {
      backend,
      dispose,
      async read(texts) {
        const { vectors, truncated } = await embed(texts);
        return { features: vectors, truncated };
      },
    };
  },
};

const probeOptions = {
  ...encoderOptions,
  penalty: positive(0.1, "The weight of the logistic regression's L2 penalty"),
  steps: whole(60, 1, 10_000, 'Its gradient steps'),
};

/** Logistic regression on a frozen encoder's vectors. It gives logits. */
export const linearProbe: TextModel<typeof probeOptions, { encoder: ModelRecord; weights: Matrix }> = {
  options: probeOptions,
  async fit({ rows, labels }, options, context) {
    const { record, embed, dispose } = await loadEncoder(options.encoder, context);
    const { vectors } = await embed(rows.map(({ text }) => text)).finally(dispose);
    const targets = rows.map(({ label }) => label);
    const weights = await fitLinearProbe(
      vectors,
      targets,
      { ...options, classes: labels.length },
      await startAlgebra(context),
    );
    return { state: { encoder: record, weights } };
  },
  async open(state, _options, context) {
    const { backend, embed, dispose } = await loadEncoder(state.encoder, context);
    const algebra = await startAlgebra(context);
    return {
      backend,
      dispose,
      async read(texts) {
        const { vectors, truncated } = await embed(texts);
        const logits = await algebra.multiply(vectors, state.weights);
        return { logits, classScores: fromRows(rowsOf(logits).map(softmax)), truncated };
      },
    };
  },
};

import { localOutlierFactor, maxSoftmax, openMax, sigmoidThresholds } from '@ood/detectors';
import { between, type Method, type OptionsOf, positive, whole } from '@ood/models/method';
import type { Head } from '@ood/models/transformers';
import { fromRows, rowsOf, softmax } from '@ood/runtime/math';
import { join } from '../join.ts';
import { neighbourOptions } from '../neighbour-options.ts';
import { largeMarginOptions } from '../network-options.ts';
import type { TunedEncoder } from '../odist/tuned-encoder.ts';
import { tunedOptions } from '../odist/tuned-options.ts';
import type { TextModel } from '../text-model.ts';

/** The network of `adb`, with a head of one's choice. With none it is the very network, and is tuned once for both. */
function tunedBert<Shape extends typeof tunedOptions>(
  options: Shape,
  headOf?: (options: OptionsOf<Shape>) => Head,
): TextModel<Shape, TunedEncoder> {
  type Tuned = OptionsOf<typeof tunedOptions>;
  return {
    options,
    family: 'tuned-encoder',
    async fit(data, given, context) {
      const { tuneEncoder } = await import('../odist/tuned-encoder.ts');
      return { state: (await tuneEncoder(data, given as Tuned, context, headOf?.(given))).tuned };
    },
    async open(tuned, given, context) {
      const { openTunedEncoder } = await import('../odist/tuned-encoder.ts');
      const { backend, read } = await openTunedEncoder(tuned, given as Tuned, context);
      return {
        backend,
        async read(texts) {
          const outputs = await read(texts);
          return { ...outputs, classScores: fromRows(rowsOf(outputs.logits).map(softmax)) };
        },
      };
    },
  };
}

const thresholdOption = {
  threshold: between(0.5, 0.001, 1, 'A text is rejected when no intent is more probable than this'),
};

/** The baselines of Zhang et al. 2021. Their constants are their papers', or TEXTOIR's where a paper gives none. */
export const onTunedBert: Method[] = [
  join({
    name: 'softmax',
    summary: "The greatest softmax probability of adb's tuned BERT",
    model: tunedBert(tunedOptions),
    options: thresholdOption,
    detector: maxSoftmax,
    hasBoundary: true,
  }),
  join({
    name: 'doc',
    summary: 'A tuned BERT with a sigmoid and a threshold for each class',
    model: tunedBert(tunedOptions, () => ({ kind: 'sigmoid' })),
    options: { deviations: positive(3, "How many standard deviations below 1 a class's threshold lies") },
    detector: sigmoidThresholds,
    hasBoundary: true,
  }),
  join({
    name: 'openmax',
    summary: "The logits of adb's tuned BERT, with an open class that gains from unusual ones",
    model: tunedBert(tunedOptions),
    options: {
      tailSize: whole(20, 2, 100_000, "How many of a class's furthest rows say what is unusual"),
      ranks: whole(10, 1, 100_000, 'How many of the top logits give to the open class'),
      ...thresholdOption,
    },
    detector: openMax,
    hasBoundary: true,
  }),
  join({
    name: 'deepunk',
    summary: "Local outlier factor of a tuned BERT's large-margin cosine features",
    model: tunedBert({ ...tunedOptions, ...largeMarginOptions }, (options) => ({
      kind: 'cosine',
      scale: options.cosineScale,
      margin: options.cosineMargin,
    })),
    options: {
      ...neighbourOptions(20, 'euclidean'),
      contamination: between(0.05, 0, 0.5, 'The share of the training rows that lie beyond the boundary'),
    },
    detector: localOutlierFactor,
    hasBoundary: true,
  }),
];

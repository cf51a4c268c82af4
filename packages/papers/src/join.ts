import { OodError } from '@ood/core/errors';
import type { Detector } from '@ood/detectors';
import { type Algebra, startAlgebra } from '@ood/engine';
import type { Context, Method, OptionsOf, Score } from '@ood/models/method';
import { type Matrix, rowOf } from '@ood/runtime/math';
import type { z } from 'zod';
import type { Outputs, TextModel } from './text-model.ts';

interface Parts<ModelShape extends z.ZodRawShape, DetectorShape extends z.ZodRawShape, ModelState> {
  name: string;
  summary: string;
  model: TextModel<ModelShape, ModelState>;
  /** The detector's options. */
  options?: DetectorShape;
  detector: (options: OptionsOf<DetectorShape>) => Detector;
  /** Stores the training texts, to show the nearest ones. */
  keepsExamples?: boolean;
  /** The detector's score is 0 where its own rule begins to reject. */
  hasBoundary?: boolean;
}

interface State<ModelState> {
  model: ModelState;
  detector: unknown;
  examples?: { texts: string[]; labelOfRow: Int32Array; labels: string[] };
}

/** Makes a method of a model and a detector. */
export function join<ModelShape extends z.ZodRawShape, DetectorShape extends z.ZodRawShape, ModelState>(
  parts: Parts<ModelShape, DetectorShape, ModelState>,
): Method {
  const { name, summary, model } = parts;
  type Options = OptionsOf<ModelShape> & OptionsOf<DetectorShape>;

  function rowsFor({ reads }: Detector, outputs: Outputs): Matrix {
    const rows = outputs[reads];
    if (!rows) throw new OodError(`The detector of ${name} reads ${reads}, which its model does not give.`);
    return rows;
  }

  async function detect(
    state: State<ModelState>,
    detector: Detector,
    outputs: Outputs,
    algebra?: Algebra,
  ): Promise<Score[]> {
    const detection = await detector.score(state.detector, rowsFor(detector, outputs), algebra);
    const classScores = detection.classScores ?? outputs.classScores;
    const { examples } = state;
    return Array.from(detection.scores, (oodScore, index) => ({
      oodScore,
      classScores: classScores && rowOf(classScores, index),
      truncated: outputs.truncated?.[index],
      nearest:
        examples &&
        detection.nearest?.[index].map(({ row, similarity }) => ({
          text: examples.texts[row],
          label: examples.labels[examples.labelOfRow[row]],
          similarity,
        })),
    }));
  }

  const method: Method<Options, State<ModelState>> = {
    name,
    summary,
    options: { ...model.options, ...parts.options },
    labelFree: model.labelFree,
    family: model.family,
    hasBoundary: parts.hasBoundary,

    async fit(data, options, context) {
      const detector = parts.detector(options);
      const { state: modelState } = await model.fit(data, options, context);
      const texts = data.rows.map(({ text }) => text);
      const labels = Int32Array.from(data.rows, ({ label }) => label);
      let features: Matrix | undefined;
      if (detector.fitsOnRows ?? detector.reads === 'features') {
        const opened = await model.open(modelState, options, context);
        features = rowsFor(detector, await opened.read(texts).finally(opened.dispose));
      }
      const algebra = await algebraFor(detector, context);
      const state = {
        model: modelState,
        detector: await detector.fit({ labels, features }, algebra),
        ...(parts.keepsExamples && { examples: { texts, labelOfRow: labels, labels: data.labels } }),
      };
      return { state };
    },

    async open(state, options, context) {
      const detector = parts.detector(options);
      const { backend, read, explain, dispose } = await model.open(state.model, options, context);
      const algebra = await algebraFor(detector, context);
      return { backend, explain, dispose, score: async (texts) => detect(state, detector, await read(texts), algebra) };
    },
  };
  return method as Method;
}

async function algebraFor({ reads }: Detector, context: Context): Promise<Algebra | undefined> {
  return reads === 'features' ? startAlgebra(context) : undefined;
}

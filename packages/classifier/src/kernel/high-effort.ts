// High effort tries one costlier encoder, and keeps it unless the usual one does better on left-out examples.
import { DEFAULT_ENCODER, LARGE_ENCODER, type ModelFiles } from '@ood/models';
import type { Context, LeftOutScore, TrainingData } from '@ood/models/method';
import { separation } from './separation.ts';

/** An encoder, and the fingerprints of the examples that it was tuned on. */
export interface Candidate {
  files: ModelFiles;
  tunedOn: Int32Array;
}

export interface Trials {
  /** The encoder tuned on the examples, unless they do not suit that. */
  tune(files: ModelFiles): Promise<Candidate | undefined>;
  find(encoder: string): Promise<ModelFiles>;
  /** Scores the training rows under models that lack them, but for those in `tunedOn`. */
  leftOutWith(candidate: Candidate): Promise<LeftOutScore[]>;
}

/** The costlier encoder is the better on most data, so it gives way only to a lead in AUROC that is more than noise. */
const CLEAR_LEAD = 0.003;

export async function tryHarder(
  usual: Candidate,
  data: TrainingData,
  { onProgress, onWarning }: Context,
  { tune, find, leftOutWith }: Trials,
): Promise<Candidate> {
  const { id, table } = usual.files.record;
  if (id !== DEFAULT_ENCODER || table) {
    onWarning(
      `High effort changes nothing here: it improves on the English default encoder, and this model uses ${table ? 'a static one' : id}.`,
    );
    return usual;
  }
  const tuned = await tune(usual.files);
  const rival = tuned ?? { ...usual, files: await find(LARGE_ENCODER) };
  const merits: number[] = [];
  for (const [done, files] of [usual.files, rival.files].entries()) {
    onProgress({ step: 'Trying two encoders on left-out examples', done, total: 2 });
    // Both are judged on the same rows.
    merits.push(separation(await leftOutWith({ ...rival, files }), data));
  }
  const [ofUsual, ofRival] = merits;
  if (ofUsual <= ofRival + CLEAR_LEAD) return rival;
  const [usualFigure, rivalFigure] = merits.map((merit) => (100 * merit).toFixed(1));
  onWarning(
    `The default encoder stays: on left-out examples it has an AUROC of ${usualFigure}, and ${tuned ? 'one tuned on the others' : LARGE_ENCODER} ${rivalFigure}.`,
  );
  return usual;
}

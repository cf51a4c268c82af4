import { type ModelFiles, usualTuning, withTuning } from '@ood/models';
import type { Context, LeftOutScore, TrainingData } from '@ood/models/method';
import { classMeans, dot, type Matrix, rowsOf } from '@ood/runtime/math';
import { separation } from './separation.ts';
import { cohesionOf, drawTrial } from './trial-rows.ts';

/** Of the encoder's usual share. On validation rows, Banking's close intents are best at a half. */
const PARTS = [1, 0.5, 0];
/** On fewer rows, the shares' left-out figures differ by chance more than by merit, and the usual one is the best on average. */
const FEWEST_ROWS = 400;
/** Below this the intents are broad topics. Left-out rows favour tuning for those, though unknown topics are then harder to reject. */
const TOPIC_COHESION = 0.25;

/** The encoder with as much of its tuning as helps on left-out examples. */
export async function chooseTuning(files: ModelFiles, data: TrainingData, context: Context): Promise<ModelFiles> {
  const usual = usualTuning(files.record);
  // A table knows each token alone, and on validation rows it gains nothing.
  if (!usual || files.record.table) return files;
  const trial = drawTrial(files, data, context);
  const { intents, rows } = trial;
  if (rows.length < FEWEST_ROWS || intents.length < 2) return withTuning(files, usual.share);
  if ((await cohesionOf(trial)) < TOPIC_COHESION) return files;

  let best = { share: 0, merit: -Infinity };
  for (const [done, part] of PARTS.entries()) {
    context.onProgress({ step: "Choosing the encoder's tuning", done, total: PARTS.length });
    const share = part * usual.share;
    const merit = separation(cosinesWithMeans(await trial.embedUnder(share), intents), { rows });
    if (merit <= best.merit) break;
    best = { share, merit };
  }
  return withTuning(files, best.share);
}

/** Each row's cosine with each intent's mean, of which it is no part. This ranks the shares as well as a fitted head does. */
export function cosinesWithMeans(vectors: Matrix, intents: readonly { length: number }[]): LeftOutScore[] {
  const labels = intents.flatMap(({ length }, label) => Array<number>(length).fill(label));
  const means = rowsOf(classMeans(vectors, labels, intents.length));
  const cosine = (vector: Float32Array, mean: Float32Array): number => dot(vector, mean) / Math.sqrt(dot(mean, mean));
  return rowsOf(vectors).map((vector, row) => {
    const own = labels[row];
    const others = means[own].map((value, at) => value - vector[at] / intents[own].length);
    const classScores = Float32Array.from(means, (mean, label) => cosine(vector, label === own ? others : mean));
    return { row, classScores, oodScore: -Math.max(...classScores) };
  });
}

import { Random } from '@ood/core';
import { groupBy } from '@ood/core/tally';
import { cacheEmbeddings, type ModelFiles, openEncoder, usualTuning, withTuning } from '@ood/models';
import type { Context, LeftOutScore, TrainingData } from '@ood/models/method';
import { classMeans, dot, type Matrix, rowOf, rowsOf, sum } from '@ood/runtime/math';
import { separation } from './separation.ts';

/** Of the encoder's usual share. On validation rows, Banking's close intents are best at a half. */
const PARTS = [1, 0.5, 0];
/** On fewer rows, the shares' left-out figures differ by chance more than by merit, and the usual one is the best on average. */
const FEWEST_ROWS = 400;
/**
 * Intents whose examples have a lower mean cosine than this are broad topics. Left-out rows favour tuning for those, though
 * unknown topics are then harder to reject. On training rows, StackOverflow's have about 0.2, SNIPS's 0.28 and CLINC's 0.5.
 */
const TOPIC_COSINE = 0.25;
/** The trial embeds about so many rows for each share, and at least so many of an intent. */
const TRIAL = { rows: 600, ofIntent: 5 };

/** The encoder with as much of its tuning as helps on left-out examples. */
export async function chooseTuning(files: ModelFiles, data: TrainingData, context: Context): Promise<ModelFiles> {
  const usual = usualTuning(files.record);
  // A table knows each token alone, and on validation rows it gains nothing.
  if (!usual || files.record.table) return files;
  const intents = trialRows(data);
  const rows = intents.flatMap((own, label) => own.map((row) => ({ ...row, label })));
  if (rows.length < FEWEST_ROWS || intents.length < 2) return withTuning(files, usual.share);

  async function embedUnder(share: number): Promise<Matrix> {
    const encoder = await openEncoder(withTuning(files, share), context);
    const cached = cacheEmbeddings(encoder, { ...context, onProgress: undefined });
    return (await cached.embed(rows.map(({ text }) => text)).finally(encoder.dispose)).vectors;
  }
  const untuned = await embedUnder(0);
  if (meanCosine(untuned, rows) < TOPIC_COSINE) return files;

  let best = { share: 0, merit: -Infinity };
  for (const [done, part] of PARTS.entries()) {
    context.onProgress({ step: "Choosing the encoder's tuning", done, total: PARTS.length });
    const share = part * usual.share;
    const merit = separation(cosinesWithMeans(share > 0 ? await embedUnder(share) : untuned, intents), { rows });
    if (merit <= best.merit) break;
    best = { share, merit };
  }
  return withTuning(files, best.share);
}

/** Of each row with the one before it in its intent. They come in a random order. */
function meanCosine(vectors: Matrix, rows: readonly { label: number }[]): number {
  const cosines = rows.flatMap(({ label }, row) =>
    rows[row - 1]?.label === label ? dot(rowOf(vectors, row - 1), rowOf(vectors, row)) : [],
  );
  return sum(cosines) / cosines.length;
}

/** Some rows of each intent that can spare one. */
function trialRows({ rows, seed }: TrainingData): TrainingData['rows'][] {
  const intents = [...groupBy(new Random(seed).shuffle(rows), ({ label }) => label).values()]
    .filter(({ length }) => length > 1)
    .slice(0, TRIAL.rows / 2);
  const most = Math.max(TRIAL.ofIntent, Math.ceil(TRIAL.rows / intents.length));
  return intents.map((own) => own.slice(0, most));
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

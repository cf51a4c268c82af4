// A sample of the examples, on which encoders are tried before one is chosen.
import { Random } from '@ood/core';
import { groupBy } from '@ood/core/tally';
import { cacheEmbeddings, type ModelFiles, openEncoder, withTuning } from '@ood/models';
import type { Context, TrainingData } from '@ood/models/method';
import { loadOnce } from '@ood/runtime/encoder';
import { dot, type Matrix, rowOf, sum } from '@ood/runtime/math';

export interface Trial {
  /** Some rows of each intent that can spare one, in a random order. */
  intents: TrainingData['rows'][];
  /** The same, one intent after another, and labelled by their place among those. */
  rows: TrainingData['rows'];
  /** Their vectors, under so much of the shipped tuning. */
  embedUnder(share: number): Promise<Matrix>;
}

/** A trial embeds about so many rows for each share, and at least so many of an intent. */
const TRIAL = { rows: 600, ofIntent: 5 };

export function drawTrial(files: ModelFiles, data: TrainingData, context: Context): Trial {
  const all = [...groupBy(new Random(data.seed).shuffle(data.rows), ({ label }) => label).values()]
    .filter(({ length }) => length > 1)
    .slice(0, TRIAL.rows / 2);
  const most = Math.max(TRIAL.ofIntent, Math.ceil(TRIAL.rows / all.length));
  const intents = all.map((own) => own.slice(0, most));
  const rows = intents.flatMap((own, label) => own.map((row) => ({ ...row, label })));
  const embedded = new Map<string, Promise<Matrix>>();
  async function embed(share: number): Promise<Matrix> {
    const encoder = await openEncoder(withTuning(files, share), context);
    const cached = cacheEmbeddings(encoder, { ...context, onProgress: undefined });
    return (await cached.embed(rows.map(({ text }) => text)).finally(encoder.dispose)).vectors;
  }
  return { intents, rows, embedUnder: (share) => loadOnce(embedded, String(share), () => embed(share)) };
}

/**
 * The mean cosine of two examples of an intent, under the untuned encoder. It is low for broad topics: on training rows,
 * StackOverflow has about 0.2, SNIPS 0.28 and CLINC 0.5.
 */
export async function cohesionOf({ rows, embedUnder }: Trial): Promise<number> {
  const vectors = await embedUnder(0);
  const cosines = rows.flatMap(({ label }, row) =>
    rows[row - 1]?.label === label ? dot(rowOf(vectors, row - 1), rowOf(vectors, row)) : [],
  );
  return sum(cosines) / cosines.length;
}

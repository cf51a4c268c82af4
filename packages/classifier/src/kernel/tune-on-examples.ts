import { Random } from '@ood/core';
import { groupBy } from '@ood/core/tally';
import { cacheEmbeddings, type ModelFiles, openEncoder } from '@ood/models';
import type { Context, TrainingData } from '@ood/models/method';
import { fingerprints, tellsOfTraffic } from '@ood/runtime/examples';
import { dot, rowOf, sum } from '@ood/runtime/math';
import type { Candidate } from './high-effort.ts';

/** One example in so many is kept from the tuning, to judge it and to set the threshold. */
const SPARED = 5;
/** With fewer, under a hundred examples would be spared. */
const FEWEST_TUNED = 400;
/**
 * Intents whose examples have a lower mean cosine than this are topics, and tuning on some topics draws the others
 * towards them. On validation rows StackOverflow (0.2) loses 2 points, and Banking and CLINC (0.5 and over) gain 0.7.
 */
const TOPIC_COSINE = 0.3;
/** Each example is drawn about as often as in that trial. The most steps take about two minutes of one core. */
const STEPS = { draws: 2.5, most: 300 };
const RECIPE = { ownIntents: 12, otherIntents: 0, texts: 3, misses: 0 };

/** The encoder tuned further, on most of the examples. Undefined where they are too few, or are grouped by topic. */
export async function tuneOnExamples(
  files: ModelFiles,
  { rows, origins, seed }: TrainingData,
  context: Context,
): Promise<Candidate | undefined> {
  // The answers that tell of the traffic are all needed for the threshold.
  const usable = new Random(seed).shuffle(rows).filter(({ text }) => !tellsOfTraffic(origins.get(text)));
  const taken = usable.sort((a, b) => a.label - b.label).filter((_, place) => place % SPARED !== 0);
  const intents = [...groupBy(taken, ({ label }) => label).values()]
    .map((own) => own.map(({ text }) => text))
    .filter(({ length }) => length > 1);
  const texts = intents.flat();
  if (intents.length < 2 || texts.length < FEWEST_TUNED) return undefined;
  if ((await meanCosine(files, intents, context)) < TOPIC_COSINE) return undefined;

  const { tuneEncoder } = await import('@ood/models/tuning');
  const steps = Math.ceil((STEPS.draws * texts.length) / (RECIPE.ownIntents * RECIPE.texts));
  const recipe = { ...RECIPE, stepsPerRound: Math.min(steps, STEPS.most) };
  const bot = intents.map((own) => ({ texts: own, misses: [] }));
  const ownChange = await tuneEncoder(files, [bot], { ...context, seed, recipe });
  return { files: { ...files, record: { ...files.record, ownChange } }, tunedOn: fingerprints(texts) };
}

/** Of each example with the one before it in its intent. They come in a random order. */
async function meanCosine(files: ModelFiles, intents: string[][], context: Context): Promise<number> {
  const encoder = cacheEmbeddings(await openEncoder(files, context), context);
  const { vectors } = await encoder.embed(intents.flat()).finally(encoder.dispose);
  const startsIntent = intents.flatMap((own) => own.map((_, place) => place === 0));
  const cosines = startsIntent.flatMap((starts, row) =>
    starts ? [] : dot(rowOf(vectors, row - 1), rowOf(vectors, row)),
  );
  return sum(cosines) / cosines.length;
}

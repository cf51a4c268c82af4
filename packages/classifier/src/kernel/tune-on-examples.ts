import { Random } from '@ood/core';
import { groupBy } from '@ood/core/tally';
import type { ModelFiles } from '@ood/models';
import type { Context, TrainingData } from '@ood/models/method';
import { fingerprints, tellsOfTraffic } from '@ood/runtime/examples';
import type { Candidate } from './high-effort.ts';
import { cohesionOf, drawTrial } from './trial-rows.ts';

/** One example in so many is kept from the tuning, to judge it and to set the threshold. */
const SPARED = 5;
/** With fewer, under 75 examples would be spared. */
const FEWEST_TUNED = 300;
/**
 * On validation rows of Banking and CLINC, tuning gains with ten examples an intent, and loses 0.4 points with a hundred,
 * where the head has learnt what the tuning would teach.
 */
const MOST_OF_INTENT = 30;
/** Tuning on some topics draws the others towards them, which costs StackOverflow 2 points. So this keeps well clear of topics. */
const LEAST_COHESION = 0.3;
/** How often an example is drawn, as in trials on validation rows of Banking and CLINC. The most steps take about a minute of one core. */
const STEPS = { draws: 4, most: 150 };
const RECIPE = { ownIntents: 12, otherIntents: 0, texts: 3, misses: 0 };

/** The encoder tuned further, on most of the examples. Undefined where they are too few or too many, or are grouped by topic. */
export async function tuneOnExamples(
  files: ModelFiles,
  data: TrainingData,
  context: Context,
): Promise<Candidate | undefined> {
  const { rows, origins, seed } = data;
  // The answers that tell of the traffic are all needed for the threshold.
  const usable = new Random(seed).shuffle(rows).filter(({ text }) => !tellsOfTraffic(origins.get(text)));
  const taken = usable.sort((a, b) => a.label - b.label).filter((_, place) => place % SPARED !== 0);
  const intents = [...groupBy(taken, ({ label }) => label).values()]
    .map((own) => own.map(({ text }) => text))
    .filter(({ length }) => length > 1);
  const texts = intents.flat();
  if (intents.length < 2 || texts.length < FEWEST_TUNED || texts.length > MOST_OF_INTENT * intents.length)
    return undefined;
  if ((await cohesionOf(drawTrial(files, data, context))) < LEAST_COHESION) return undefined;

  const { tuneEncoder } = await import('@ood/models/tuning');
  const steps = Math.ceil((STEPS.draws * texts.length) / (RECIPE.ownIntents * RECIPE.texts));
  const recipe = { ...RECIPE, stepsPerRound: Math.min(steps, STEPS.most) };
  const bot = intents.map((own) => ({ texts: own, misses: [] }));
  const ownChange = await tuneEncoder(files, [bot], { ...context, seed, recipe });
  return { files: { ...files, record: { ...files.record, ownChange } }, tunedOn: fingerprints(texts) };
}

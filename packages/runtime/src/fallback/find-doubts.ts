import type { Engine } from '../model/engine.ts';
import type { ModelData } from '../model/model-data.ts';
import type { Scorer } from '../model/score.ts';
import type { Prediction } from '../policy/decide.ts';
import { type PredictOptions, resolvePolicy } from '../policy/predict-options.ts';
import type { FoundSlot } from '../slots/slot-data.ts';
import { clearanceUnder, DOUBTFUL_BELOW } from './clearance.ts';
import type { FallbackQuestion } from './fallback.ts';
import { questionFor } from './question.ts';
import { slotsByIntent } from './slots-by-intent.ts';

/** All that handing a text over needs of the model. It is plain data, so it can come from another process. */
export interface Doubt {
  /** The lower, the more doubtful. */
  clearance: number;
  question: FallbackQuestion;
  /** The intents that may be answered. */
  allowed: readonly string[];
  /** Whether the call left some of the model's intents out. */
  isRestricted: boolean;
  /** Those whose `strict` rate turns this text away, whoever names them. */
  barred: readonly string[];
  /** The text's slots under each other intent of the shortlist. */
  slots: ReadonlyMap<string, FoundSlot[]>;
}

export interface Predictor {
  data: ModelData;
  predict(texts: readonly string[], options?: PredictOptions): Promise<Prediction[]>;
  use<Result>(work: (engine: Engine, scorer: Scorer) => Promise<Result>): Promise<Result>;
}

const SHORTLIST = 10;

/** The model's own predictions, and for each doubtful one what a fallback would be asked. */
export async function findDoubts(
  model: Predictor,
  texts: readonly string[],
  options: PredictOptions = {},
): Promise<{ prediction: Prediction; doubt: Doubt | null }[]> {
  const { data } = model;
  const policy = resolvePolicy(data, options);
  const allowed = policy.allowed ? [...policy.allowed] : data.labels;
  const clearanceOf = clearanceUnder(data.policy, policy);
  const leftOut = data.labels.length - new Set(allowed).size;
  const [top, isRestricted] = [Math.max(policy.top, SHORTLIST + leftOut), leftOut > 0];
  const shortened = <Ranked extends Pick<Prediction, 'ranking'>>(own: Ranked): Ranked => ({
    ...own,
    ranking: own.ranking.slice(0, policy.top),
  });

  async function withDoubt(ranked: Prediction): Promise<{ prediction: Prediction; doubt: Doubt | null }> {
    const prediction = { ...shortened(ranked), requests: ranked.requests.map(shortened) };
    const clearance = clearanceOf(ranked);
    if (!(clearance < DOUBTFUL_BELOW)) return { prediction, doubt: null };
    const likeliest = ranked.ranking.map(({ label }) => label).filter((label) => policy.allowed?.has(label) ?? true);
    const question = questionFor(ranked, likeliest.slice(0, SHORTLIST), data);
    const barred = [...policy.ownCuts]
      .filter(([, cut]) => cut < policy.cut && (ranked.oodScore as number) > cut)
      .map(([intent]) => intent);
    const others = question.shortlist.map(({ label }) => label).filter((label) => label !== ranked.bestGuess);
    const slots = await model.use(({ encoder }, { slotFinder }) =>
      slotsByIntent(ranked, others, policy, { encoder, slotFinder }),
    );
    return { prediction, doubt: { clearance, question, allowed, isRestricted, barred, slots } };
  }

  const found = [];
  for (const ranked of await model.predict(texts, { ...options, top })) found.push(await withDoubt(ranked));
  return found;
}

/** The clearance of each of a model's own predictions, or null where it is not doubtful. */
export async function clearancesOf(
  model: Predictor,
  predictions: readonly Prediction[],
  options: PredictOptions = {},
): Promise<(number | null)[]> {
  const texts = predictions.map(({ text }) => text);
  // Only then may a ranking lack the rival.
  if (options.intents || options.top === 1)
    return (await findDoubts(model, texts, options)).map(({ doubt }) => doubt?.clearance ?? null);
  const clearanceOf = clearanceUnder(model.data.policy, resolvePolicy(model.data, options));
  return predictions.map((own) => clearanceOf(own)).map((own) => (own < DOUBTFUL_BELOW ? own : null));
}

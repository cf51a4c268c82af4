import type { Model } from '@ood/classifier';
import { Random } from '@ood/core';
import { meanAndDeviation } from '@ood/metrics';
import type { Because } from '@ood/runtime';
import { checkOptions, LISTENERS, type Listeners, strings, whole } from '@ood/runtime/checks';
import { OUT_OF_SCOPE, sampleTraffic, tally, textKey } from '@ood/runtime/examples';
import { evenSteps, scatter } from '@ood/runtime/math';
import { requireExamples } from '@ood/runtime/model';
import { findNeighbourhood } from '../log/neighbourhood.ts';
import { embedRequests, scoreLog, type Verdict } from '../log/score-log.ts';
import { algebraOf } from '../model-tools.ts';
import type { SheetRow } from '../sheet/sheet.ts';
import { cover } from './cover.ts';

export interface AskOptions extends Listeners {
  /** How many texts to ask about. */
  count: number;
  /** Texts that were answered or passed over since the model was saved. Those that it has learnt are never asked about. */
  skip?: readonly string[];
  /** Default 0. */
  seed?: number;
}

export interface Question extends SheetRow {
  label: '';
  /** What the model answers now: an intent, or `out_of_scope`. */
  suggested: string;
  picked: 'even' | 'doubt';
  count: number;
  /** The likeliest intents. */
  ranking: string[];
  /** Why the reader turns it away, if it does. */
  because?: Because;
}

const MAX_QUESTIONS = 5000;
/** The questions come from a sample of so many texts, which has every kind of request that is not rare. */
const POOL = 5000;
const EVEN_SHARE = 1 / 3;
/** In standard deviations of the valid texts' scores: where doubt is greatest, and how far it reaches. */
const DOUBT = { peak: 1, width: 1 };
/** The doubt of a text that is surely rejected. It may belong to an intent that is missing. */
const FAR_DOUBT = 0.5;

/**
 * The texts of a log that are most worth labelling. Most cover the kinds that the model doubts. The others are an even
 * sample of the traffic, from which `learn` sets the threshold. Every start of the list has the same mix.
 *
 * @example
 * await writeSheet('answers.csv', await ask(model, await readLog('requests.jsonl'), { count: 50 }));
 */
export async function ask(model: Model, log: readonly string[], options: AskOptions): Promise<Question[]> {
  const rules = { count: whole(1, MAX_QUESTIONS), skip: strings, seed: whole(0), ...LISTENERS };
  checkOptions({ ...options, count: options?.count ?? Number.NaN }, rules);
  const { count, skip = [], seed = 0 } = options;
  const random = new Random(seed);
  const answered = new Set(
    [...requireExamples(model.data, 'learn from answers').map(({ text }) => text), ...skip].map(textKey),
  );
  const logged = tally(log);
  const open = logged.filter(({ key }) => !answered.has(key));
  if (open.length === 0) return [];

  // Answered texts of the log come along, since they settle their neighbours.
  const closed = sampleTraffic(
    logged.filter(({ key }) => answered.has(key)),
    POOL / 5,
  );
  const scored = await scoreLog(model, sampleTraffic(open, POOL), options);
  const pool = scored.toSorted((a, b) => a.oodScore - b.oodScore);
  const wanted = Math.min(count, pool.length);
  const steps = evenSteps(
    pool.map(({ weight }) => weight),
    Math.round(wanted * EVEN_SHARE),
    random.uniform(),
  );
  const even = scatter([...new Set(steps)]);

  const embedded = await embedRequests(model, [...pool, ...closed.map(({ text }) => ({ request: text }))], options);
  const { neighbours } = await findNeighbourhood(embedded, 1, await algebraOf(model, options.signal));
  const doubtOf = doubtUnder(model, pool);
  const doubts = [...pool.map((text) => text.weight * doubtOf(text)), ...closed.map(() => 0)];
  const taken = [...even, ...closed.map((_, index) => pool.length + index)];
  const doubtful = cover(neighbours, doubts, taken, wanted - even.length);

  const placed = (rows: number[], picked: Question['picked']): { place: number; question: Question }[] =>
    rows.map((row, index) => {
      const { text, accepted, ranking, messages, because } = pool[row];
      const intents = ranking.map(({ label }) => label);
      const suggested = accepted ? intents[0] : OUT_OF_SCOPE;
      const question = { text, label: '', suggested, picked, count: messages.length, ranking: intents } as const;
      return { place: (index + 0.5) / rows.length, question: because ? { ...question, because } : question };
    });
  return [...placed(doubtful, 'doubt'), ...placed(even, 'even')]
    .sort((a, b) => a.place - b.place)
    .map(({ question }) => question);
}

/** A text is doubtful where valid and out-of-scope texts score alike. */
function doubtUnder(model: Model, pool: readonly Verdict[]): (text: Verdict) => number {
  const { calibration } = model.data.policy;
  const { mean, deviation } = meanAndDeviation(
    calibration.length > 1 ? calibration : pool.map(({ oodScore }) => oodScore),
  );
  return ({ oodScore }) => {
    const pastPeak = (oodScore - mean) / (deviation || 1) - DOUBT.peak;
    return Math.max(Math.exp(-0.5 * (pastPeak / DOUBT.width) ** 2), pastPeak > 0 ? FAR_DOUBT : 0);
  };
}

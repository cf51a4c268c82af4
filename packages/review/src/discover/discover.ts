import type { Model } from '@ood/classifier';
import { groupBy } from '@ood/core/tally';
import { boolean, checkOptions, LISTENERS, type Listeners, strings, whole } from '@ood/runtime/checks';
import { countMessages, type Logged, sampleTraffic, tally, textKey } from '@ood/runtime/examples';
import { argMax, classMeans, dot, type Matrix, rowOf, rowsOf } from '@ood/runtime/math';
import { similarities } from '@ood/runtime/similarity';
import { featuresOf } from '../log/neighbourhood.ts';
import { CHUNK, embedRequests, scoreLog, type Verdict } from '../log/score-log.ts';
import { algebraOf, embed } from '../model-tools.ts';
import { MAX_GROUPS } from './cluster.ts';
import { groupTexts } from './group-texts.ts';
import { nameGroups } from './name-groups.ts';

export interface DiscoverOptions extends Listeners {
  /** How many groups to make, with every text in one. By default the count is found, and stray texts are left out. */
  groups?: number;
  /** Groups the accepted texts too. */
  all?: boolean;
  /** Texts to leave out, such as those that were answered since the model was saved. */
  skip?: readonly string[];
}

export interface Group {
  /** A phrase of its texts, such as "book a table". */
  name: string;
  /** The name as an intent's, such as "book_a_table". */
  label: string;
  /** How many messages it has. */
  size: number;
  /** A few distinct texts from its middle. */
  typical: string[];
  /** The known intent that most of its texts are nearest to. */
  nearestIntent: string | null;
  /** Its messages, the most typical first, with repeats side by side. */
  texts: string[];
}

export interface Discovery {
  /** How many messages the log has, and how many of them were to be grouped. */
  logged: number;
  considered: number;
  /** The largest first. */
  groups: Group[];
  /** The messages that are in no group. */
  strays: string[];
}

type Text = Logged & Verdict;

/** Clustering costs the square of the texts. Those past this many join the group that they are nearest to. */
const CLUSTERED = 6000;
const TYPICAL = 5;
/** A stray text that is sent so often is a group by itself. */
const OFTEN = { messages: 5, share: 0.01 };
const UNRELATED = [
  'glacier melt',
  'violin lessons',
  'import tariffs',
  'a sore knee',
  'roast garlic',
  'chess openings',
  'tractor tyres',
  'Greek verbs',
];

/**
 * Groups the messages of a log that the model rejects, to show which intents it lacks.
 *
 * @example
 * const { groups } = await discover(model, await readLog('requests.jsonl'));
 * groups[0]; // { name: 'find my phone', size: 23, nearestIntent: 'send_message', texts: […], … }
 */
export async function discover(
  model: Model,
  log: readonly string[],
  options: DiscoverOptions = {},
): Promise<Discovery> {
  checkOptions(options, { groups: whole(1, MAX_GROUPS), all: boolean, skip: strings, ...LISTENERS });
  const { groups: count, all = false, skip = [] } = options;
  const logged = tally(log);
  const vectorsOf = async (texts: readonly string[]): Promise<Matrix> => embed(model, texts);
  const strangers = await vectorsOf(UNRELATED);
  const unrelated = meanCosine(strangers);

  const skipped = new Set(skip.map(textKey));
  const scored = await scoreLog(
    model,
    logged.filter(({ key }) => !skipped.has(key)),
    options,
  );
  const texts = scored.filter(({ accepted }) => all || !accepted);
  const totals = { logged: countMessages(logged), considered: countMessages(texts) };
  if (texts.length === 0) return { ...totals, groups: [], strays: [] };

  const often = Math.max(OFTEN.messages, OFTEN.share * totals.considered);
  const found = await gather(model, texts, { count, unrelated, often }, options);
  const placed = new Set(found.flatMap(({ members }) => members));
  const unplaced = texts.filter((text) => !placed.has(text));
  // One text has no phrase in common with another, so it is its own name and needs no centre.
  for (const text of unplaced)
    if (text.messages.length >= often) found.push({ members: [text], centre: new Float32Array(0) });
  found.sort((a, b) => countMessages(b.members) - countMessages(a.members));

  const unnamed = found.map(({ members, centre }) => ({ texts: members.map(({ request }) => request), centre }));
  const names = await nameGroups(unnamed, vectorsOf, strangers);
  return {
    ...totals,
    groups: found.map(({ members }, index) => describe(members, names[index], index)),
    strays: unplaced.filter(({ messages }) => messages.length < often).flatMap(({ messages }) => messages),
  };
}

/** Clusters a sample, and places the other texts. The members of a group come the most typical first. */
async function gather(
  model: Model,
  texts: readonly Text[],
  plan: { count?: number; unrelated: number; often: number },
  listeners: Listeners,
): Promise<{ members: Text[]; centre: Float32Array }[]> {
  const algebra = await algebraOf(model, listeners.signal);
  const sampled = new Set(sampleTraffic(texts, CLUSTERED).map(({ key }) => key));
  const [sample, rest] = [texts.filter(({ key }) => sampled.has(key)), texts.filter(({ key }) => !sampled.has(key))];
  const embedded = await embedRequests(model, sample, listeners);
  listeners.onProgress?.({ step: 'Grouping', done: 0, total: texts.length });
  const { groups, lexicon, centres } = await groupTexts(embedded, { ...plan, algebra });
  const members = groups.map((group) => group.members.map(({ row, fit }) => ({ text: sample[row], fit })));

  for (let start = 0; start < rest.length && groups.length > 0; start += CHUNK) {
    listeners.onProgress?.({ step: 'Grouping', done: sample.length + start, total: texts.length });
    const part = await embedRequests(model, rest.slice(start, start + CHUNK), { signal: listeners.signal });
    const features = featuresOf(part, lexicon);
    for (const [row, fits] of rowsOf(await similarities(features, centres.dense, centres.sparse, algebra)).entries()) {
      const best = argMax(fits);
      if (fits[best] >= groups[best].leastFit) members[best].push({ text: rest[start + row], fit: fits[best] });
    }
  }
  return members.map((own, group) => {
    own.sort((a, b) => b.fit - a.fit);
    // A text that is sent often would swamp a group that it barely fits, so it must be half way to the middle member's fit.
    const bar = (groups[group].leastFit + own[own.length >> 1].fit) / 2;
    const kept = own.filter(({ text, fit }) => text.messages.length < plan.often || fit >= bar);
    return { members: kept.map(({ text }) => text), centre: rowOf(centres.dense, group) };
  });
}

function describe(members: readonly Text[], name: string, index: number): Group {
  const guesses = [...groupBy(members, ({ bestGuess }) => bestGuess)];
  return {
    name,
    label:
      name
        .replace(/['’]/g, '')
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join('_') ?? `group_${index + 1}`,
    size: countMessages(members),
    typical: members.slice(0, TYPICAL).map(({ text }) => text),
    nearestIntent: guesses[argMax(guesses.map(([, texts]) => countMessages(texts)))][0],
    texts: members.flatMap(({ messages }) => messages),
  };
}

/** Over the pairs of rows of length 1. */
function meanCosine(vectors: Matrix): number {
  const { data: mean } = classMeans(vectors, new Int32Array(vectors.rows), 1);
  return (vectors.rows * dot(mean, mean) - 1) / (vectors.rows - 1);
}

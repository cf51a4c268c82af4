import type { Encoder } from '../encoder/encoder.ts';
import { rowsOf } from '../math/matrix.ts';
import { dot } from '../math/vector.ts';
import { type Candidate, candidatesOf } from './candidates.ts';
import { type Clause, splitClauses } from './clauses.ts';
import { ownLines } from './own-lines.ts';
import { blankPastMatters } from './past-matters.ts';
import { inGroups, intentOf, type Reading, type ScoreTexts, veto, withinBudget } from './reading.ts';
import type { Wording } from './wording.ts';
import { unpackWords, wordsOf } from './words.ts';

export interface RequestData {
  /** A clause's vector times this, plus `bias`, is the log odds that it is a courtesy and asks for nothing. */
  weights: Float32Array;
  bias: number;
  /** The intents that are courtesies themselves, such as a greeting. */
  courtesies: number[];
  /** Words that courtesies use, and that so say nothing of a clause's topic. */
  politeWords: string;
  /** Those of them that no request among the examples uses. */
  cueWords: string;
  /** The intents with an example that calls a matter settled, such as "it works now". */
  settling: number[];
}

const MAX_PROBED = 16;

/** Reads each message as the request inside it: without greetings, thanks, signatures and quoted replies. */
export function openRequestFinder(
  data: RequestData,
  known: ReadonlySet<string>,
  encoder: Pick<Encoder, 'embed'>,
  { wording, staysWhole }: { wording: Wording | null; staysWhole: (text: string) => boolean },
): (texts: readonly string[], score: ScoreTexts) => Promise<Reading[]> {
  const polite = new Set(unpackWords(data.politeWords));
  const cues = new Set(unpackWords(data.cueWords));
  const isPolite = ({ text, isFormula }: Clause): boolean =>
    isFormula || wordsOf(text).some((word) => polite.has(word));

  /** Whether its words alone show that a clause of a bare message is no courtesy, which saves embedding it. */
  function isPlainRequest({ text }: Clause): boolean {
    const words = wordsOf(text);
    const count = (isOne: (word: string) => boolean): number => words.filter(isOne).length;
    const topical = count((word) => known.has(word) && !polite.has(word));
    const courteous = count((word) => cues.has(word));
    const strange = count((word) => !known.has(word) && !polite.has(word));
    return courteous > 0 ? topical > courteous : topical > 0 || strange === 0 || words.length > 4;
  }

  async function probe(texts: readonly string[]): Promise<number[]> {
    return rowsOf((await encoder.embed(texts)).vectors).map((vector) => dot(vector, data.weights) + data.bias);
  }

  /** Each clause's log odds of being a courtesy. */
  async function weigh(messages: Clause[][]): Promise<number[][]> {
    const doubtful = messages.map((clauses) => {
      if (clauses.length === 1) return [];
      const isBare = clauses.length <= 3 && !clauses.some(({ isFormula, text }) => isFormula || text.includes('\n'));
      const open = clauses.filter((clause) => !clause.isFormula && !(isBare && isPlainRequest(clause)));
      // Courtesies stand at the two ends.
      const inward = open.map((_, at) => open[at % 2 === 0 ? at / 2 : open.length - (at + 1) / 2]);
      return withinBudget(inward.slice(0, MAX_PROBED));
    });
    const odds = await inGroups(
      doubtful.map((clauses) => clauses.map(({ text }) => text.trim())),
      probe,
    );
    return messages.map((clauses, row) => {
      const found = clauses.map((clause) =>
        clause.isFormula ? Infinity : (odds[row][doubtful[row].indexOf(clause)] ?? -Infinity),
      );
      // With no polite word beside it, what looks like a signature may be the topic: "Magento: where is the log?"
      const isWrapped = clauses.some((clause, at) => found[at] > 0 && isPolite(clause));
      return isWrapped ? found : found.map((value) => Math.min(value, -1));
    });
  }

  /** No second guess may go to a courtesy intent: that would be the wrapping outranking the request. */
  function choose(readings: Reading[], candidates: Candidate[]): Reading {
    const isCourtesy = (reading: Reading): boolean => data.courtesies.includes(intentOf(reading));
    const merit = (at: number): number => -readings[at].score.oodScore - candidates[at].handicap;
    let best = 0;
    for (let at = 1; at < readings.length; at++) {
      if (isCourtesy(readings[at]) && candidates[at].handicap > 0 && !candidates[at].mayBeCourtesy) continue;
      if (merit(at) > merit(best)) best = at;
    }
    const { text, score } = readings[best];
    const isUnread =
      wording && readings.some((own, at) => own.score.truncated && (at > 0 || candidates[0].standsForRest !== false));
    return isUnread ? { text, score: { ...score, truncated: true } } : readings[best];
  }

  async function read(texts: readonly string[], score: ScoreTexts): Promise<Reading[]> {
    const messages = texts.map((text) => {
      const clauses = splitClauses(text);
      return clauses.length !== 1 && staysWhole(text) ? [{ text, isFormula: false }] : clauses;
    });
    if (messages.every(({ length }) => length === 1)) return score(messages.map(([{ text }]) => text));
    const odds = await weigh(messages);
    const candidates = messages.map((clauses, row) =>
      candidatesOf(clauses, odds[row], { answersCourtesies: data.courtesies.length > 0, wording }),
    );
    const readings = await inGroups(
      candidates.map((group) => group.map(({ text }) => text)),
      score,
    );
    return readings.map((group, row) => choose(group, candidates[row]));
  }

  return async (texts, score) => {
    const own = texts.map(ownLines);
    if (!wording) return read(own, score);
    const open = own.map((text) => {
      const blanked = blankPastMatters(text, wording);
      return blanked === text ? text : blanked.replace(/ {2,}/g, ' ').trim();
    });
    const isSettled = (row: number): boolean => open[row] !== own[row] && !/\p{L}/u.test(open[row]);
    const readings = await read(
      open.map((text, row) => (isSettled(row) ? own[row] : text)),
      score,
    );
    return readings.map((reading, row) =>
      isSettled(row) && !data.settling.includes(intentOf(reading)) ? veto(reading, 'settled') : reading,
    );
  };
}

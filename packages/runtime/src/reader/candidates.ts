import { type Clause, joinClauses } from './clauses.ts';
import { withinBudget } from './reading.ts';
import type { Wording } from './wording.ts';
import { wordsOf } from './words.ts';

export interface Candidate {
  text: string;
  /** Added to its `oodScore` when candidates are compared, so that trying many does not favour a chance match. */
  handicap: number;
  mayBeCourtesy?: boolean;
  /** Set on the first, where some of the message is in no candidate but that one. */
  standsForRest?: boolean;
}

/** In log odds. Nearer to 0 than this, the probe may be wrong about a clause. */
const SURE = 2;
/** In units of `oodScore`. */
const HANDICAP = { doubt: 0.03, doubtPerOdds: 0.04, whole: 0.1, sentence: 0.15, telling: 0.3 };
/** A shorter part of a message, such as "no", is not tried by itself. */
const MIN_WORDS = 3;
const MAX_DOUBTS = 3;
const MAX_SENTENCES = { ofShort: 6, ofLong: 40 };
/** In characters. A longer message is searched for its request even if it has no courtesies. */
const SHORT = 160;
const NAME = /^[-–—~ ]*(?:\p{Lu}[\p{L}\p{M}'.-]*(?:[\s,!]+|$)){1,4}$/u;
const SENTENCE_END = /[.!?؟।。\n]\s*$/;

/** The ways to read a message, the likeliest first, from each clause's log odds of being a courtesy. */
export function candidatesOf(
  clauses: Clause[],
  odds: number[],
  { answersCourtesies, wording }: { answersCourtesies: boolean; wording: Wording | null },
): Candidate[] {
  const whole = clauses.map(({ text }) => text).join('');
  if (clauses.length === 1) return [{ text: whole, handicap: 0 }];
  const request = requestClauses(clauses, odds);
  if (request.length === 0) {
    const parts =
      answersCourtesies && whole.length <= SHORT ? clauses.slice(0, 2).map((clause) => joinClauses([clause])) : [];
    return [whole, ...parts].filter(Boolean).map((text) => ({ text, handicap: 0 }));
  }

  const isWrapped = request.length < clauses.length;
  const candidates: Candidate[] = [{ text: (isWrapped && joinClauses(request)) || whole, handicap: 0 }];
  // Where the probe is in doubt, the other way is tried too.
  const doubted = [...clauses.keys()]
    .filter((at) => Math.abs(odds[at]) < SURE)
    .sort((a, b) => Math.abs(odds[a]) - Math.abs(odds[b]));
  for (const at of doubted.slice(0, MAX_DOUBTS)) {
    const text = joinClauses(clauses.filter((clause, other) => request.includes(clause) !== (other === at)));
    if (wordsOf(text).length >= MIN_WORDS)
      candidates.push({ text, handicap: HANDICAP.doubt + HANDICAP.doubtPerOdds * Math.abs(odds[at]) });
  }
  // What looks like a courtesy may belong to the request: "how do you say thank you".
  // And what is left of "Hi Sara" may be no request at all, so a courtesy intent may take the whole.
  const left = wordsOf(candidates[0].text).length;
  if (wording && isWrapped && left <= MIN_WORDS && whole.length <= SHORT)
    candidates.push({ text: whole, handicap: HANDICAP.whole * Math.max(0, left - 1), mayBeCourtesy: true });
  else if (isWrapped && clauses.length === 2) candidates.push({ text: whole, handicap: HANDICAP.whole });
  const sentences = sentencesOf(request);
  if (wording && sentences.length > 1 && whole.length > SHORT) return bySentence(candidates[0], sentences, wording);
  if (sentences.length > 1 && (isWrapped || sentences.length > 2 || whole.length > SHORT)) {
    const parts = sentences.filter((text) => wordsOf(text).length >= MIN_WORDS);
    for (const text of parts.slice(0, MAX_SENTENCES.ofShort)) candidates.push({ text, handicap: HANDICAP.sentence });
  }
  const [first, ...others] = candidates.filter(
    ({ text }, at) => candidates.findIndex((other) => other.text === text) === at,
  );
  return [first, ...withinBudget(others.sort((a, b) => a.text.length - b.text.length))];
}

/** A long message's request may stand anywhere. Where some sentence asks, one that only tells is less likely to be it. */
function bySentence(first: Candidate, sentences: string[], { asks }: Wording): Candidate[] {
  const distinct = [...new Set(sentences)].filter((text) => wordsOf(text).length >= MIN_WORDS - 1);
  const anyAsks = distinct.some((text) => asks.test(text));
  const tried = distinct
    .map((text) => ({ text, handicap: anyAsks && !asks.test(text) ? HANDICAP.telling : HANDICAP.sentence }))
    .sort((a, b) => a.handicap - b.handicap);
  return [{ ...first, standsForRest: tried.length > MAX_SENTENCES.ofLong }, ...tried.slice(0, MAX_SENTENCES.ofLong)];
}

function requestClauses(clauses: Clause[], odds: number[]): Clause[] {
  const request: Clause[] = [];
  for (const [at, clause] of clauses.entries()) {
    // A name after a courtesy signs the message, and what follows it is a title, an address or small print.
    const signs = at > 0 && odds[at - 1] > 0 && odds[at] > -SURE * 2 && NAME.test(clause.text);
    if (signs && request.length > 0 && /[,\n]\s*$/.test(clauses[at - 1].text)) break;
    if (odds[at] <= 0 && !(signs && odds[at] > -SURE)) request.push(clause);
  }
  const least = Math.min(...odds);
  return request.length > 0 || least > SURE ? request : [clauses[odds.indexOf(least)]];
}

function sentencesOf(clauses: readonly Clause[]): string[] {
  const sentences: Clause[][] = [[]];
  for (const clause of clauses) {
    sentences[sentences.length - 1].push(clause);
    if (SENTENCE_END.test(clause.text)) sentences.push([]);
  }
  return sentences.map(joinClauses).filter(Boolean);
}

// Several requests in a message: cut it at joining words and stops, score the runs of pieces, and keep the cutting whose
// parts stand highest above the threshold.
import { CHARACTERS_READ } from '../examples/clean-text.ts';
import { argMax } from '../math/vector.ts';
import type { Prediction, RequestVerdict, Verdict } from '../policy/decide.ts';
import type { CallPolicy } from '../policy/predict-options.ts';
import { inGroups } from '../reader/reading.ts';
import type { Wording } from '../reader/wording.ts';
import { wordsOf } from '../reader/words.ts';
import { asOneRequest } from './one-request.ts';
import { type Piece, piecesOf } from './pieces.ts';
import type { Several } from './several.ts';

/** The pieces from `first` to `last`, read as one text. */
interface Run extends Piece {
  first: number;
  last: number;
  /** Whether a joining word ties it to a neighbour, which makes even a "yes" a request of its own. */
  isJoined: boolean;
}

/** In units of score. Chosen on joined and single validation rows of CLINC and Banking, with ten examples an intent. */
export const CUTTING = {
  /** What a further request must add, by what parts it from the one before. */
  cost: { also: -0.2, and: 0.1, stop: 0.2, comma: 0.2 },
  /** And besides, if it points back ("cancel it") or is not worded as a request. */
  leaning: 0.2,
  telling: 0.1,
  /** What leaving a piece out of every request costs. */
  skipped: 0.05,
  /** A message of unrelated requests fits worse than its best part. This share of that gap is taken off a known request's cost. */
  diluted: 0.5,
  /** What a request that the model does not know is worth. */
  unknown: 0.15,
  /** A short message that is this far above the threshold as a whole is not cut, unless its wording shows two requests. */
  whole: 0.4,
};
/** A threshold that lets everything in says nothing of where to cut. */
const LAXEST_CUT = -0.7;
/** In characters. */
const SHORT = 80;
const LONGEST_RUN = { pieces: 3, characters: 300 };

/** Each message's prediction, from its verdict as a whole. `judge` gives the verdicts of other texts. */
export async function findRequests(
  wholes: Verdict[],
  several: Several,
  policy: CallPolicy,
  judge: (texts: readonly string[]) => Promise<Verdict[]>,
): Promise<Prediction[]> {
  // A strict intent is cut out as any other is, and then shows as rejected.
  const cutOf = (intent: string): number =>
    Math.min(Math.max(policy.cut, policy.ownCuts.get(intent) ?? -Infinity), LAXEST_CUT);
  const heightOf = ({ oodScore, bestGuess }: Verdict): number => cutOf(bestGuess as string) - (oodScore ?? 0);
  const { asides, wording } = several;
  const runs = wholes.map((whole) => {
    const pieces = piecesOf(whole.text, several);
    if (pieces.length === 0) return [];
    const isPlain =
      whole.readAs === null &&
      whole.text.length <= SHORT &&
      !pieces.some(({ joint }) => joint === 'also') &&
      pieces.filter(({ start, end }) => wording.asks.test(whole.text.slice(start, end))).length < 2;
    return isPlain && heightOf(whole) > CUTTING.whole ? [] : runsOf(pieces, whole.text);
  });
  if (runs.every(({ length }) => length === 0)) return wholes.map(asOneRequest);
  const verdicts = new Map<Run, Verdict>();
  async function judgeRuns(chosen: Run[][]): Promise<void> {
    const texts = chosen.map((own, row) => own.map(({ start, end }) => wholes[row].text.slice(start, end)));
    const judged = (await inGroups(texts, judge)).flat();
    for (const [at, run] of chosen.flat().entries()) verdicts.set(run, judged[at]);
  }

  /** What a run adds to a cutting as a request; undefined if it is none. */
  function worthOf(verdict: Verdict, { isJoined, joint }: Run): number | undefined {
    const { text, bestGuess, because } = verdict;
    const height = heightOf(verdict);
    const leans = joint !== 'also' && wording.pointsBack.test(text);
    if (height >= 0)
      return (!isJoined || leans) && asides.includes(policy.labels.indexOf(bestGuess as string)) ? undefined : height;
    const mayBeAsked = !because || because === 'opposite' || because === 'question';
    const isAsked = joint === 'also' || wording.asks.test(text);
    return mayBeAsked && isAsked && !leans && wordsOf(text).length > 2 ? CUTTING.unknown : undefined;
  }

  // Of two requests, one lacks the message's main piece. Most messages have no such request, and are spared the other runs.
  const lesser = runs.map((own, row) => lackingMainPiece(own, wholes[row].text, wording));
  await judgeRuns(lesser);
  const isRequest = (run: Run): boolean => worthOf(verdicts.get(run) as Verdict, run) !== undefined;
  const open = runs.map((own, row) => (isLong(wholes[row].text) || lesser[row].some(isRequest) ? own : []));
  await judgeRuns(open.map((own) => own.filter((run) => !verdicts.has(run))));

  return wholes.map((whole, row) => {
    if (open[row].length === 0) return asOneRequest(whole);
    const parts = open[row].map((run) => verdicts.get(run) as Verdict);
    const dilution = Math.max(0, ...parts.map((part) => heightOf(part) - heightOf(whole)));
    const { worth, requests } = bestCutting(open[row], parts, worthOf, wording, CUTTING.diluted * dilution);
    const known = requests.filter((request) => heightOf(request) >= 0);
    const wholeWorth = whole.readAs === null ? heightOf(whole) : 0;
    if (known.length === 0 || (!isLong(whole.text) && (requests.length < 2 || worth <= wholeWorth)))
      return asOneRequest(whole);
    const same = whole.label === null ? undefined : known.find(({ label }) => label === whole.label);
    const { start, end: _end, ...first } = same ?? known.find(({ label }) => label !== null) ?? known[0];
    // The message's slots are those of the request that gives it its label, and no other request's.
    const slots = first.slots.map((slot) => ({ ...slot, start: slot.start + start, end: slot.end + start }));
    if (same) return { ...whole, slots, requests };
    const readAs = first.readAs ?? first.text;
    return { ...first, text: whole.text, readAs, truncated: whole.truncated, slots, requests };
  });
}

const isWord = (joint?: Piece['joint']): boolean => joint === 'and' || joint === 'also';

/** Only the start of so long a message was read as a whole. */
const isLong = (text: string): boolean => text.length > CHARACTERS_READ;

/** The main piece is the likeliest to be a request: the longest of those that ask, or else the longest. */
function lackingMainPiece(runs: Run[], text: string, { asks }: Wording): Run[] {
  const pieces = runs.filter(({ first, last }) => first === last);
  const main = argMax(
    pieces.map(({ start, end }) => end - start + (asks.test(text.slice(start, end)) ? text.length : 0)),
  );
  return runs.filter(({ first, last }) => first > main || last < main);
}

function runsOf(pieces: Piece[], text: string): Run[] {
  if (pieces.length < (isLong(text) ? 1 : 2)) return [];
  return pieces.flatMap(({ start, joint }, first) =>
    pieces
      .slice(first, first + LONGEST_RUN.pieces)
      .map(({ end }, more) => ({
        start,
        end,
        joint,
        first,
        last: first + more,
        isJoined: isWord(joint) || isWord(pieces[first + more + 1]?.joint),
      }))
      .filter(
        ({ end, last }) =>
          last === first || (end - start <= LONGEST_RUN.characters && last - first + 1 < pieces.length),
      ),
  );
}

interface Cutting {
  worth: number;
  requests: RequestVerdict[];
}

/** The runs come in the order of their first pieces, so the best cuttings up to each piece are known when they are needed. */
function bestCutting(
  runs: Run[],
  verdicts: Verdict[],
  worthOf: (verdict: Verdict, run: Run) => number | undefined,
  wording: Wording,
  relief: number,
): Cutting {
  // For each count of pieces, the best cutting that ends in each answer.
  const best = [new Map<unknown, Cutting>([[undefined, { worth: 0, requests: [] }]])];
  function offer(pieces: number, cutting: Cutting): void {
    best[pieces] ??= new Map();
    const key = cutting.requests.at(-1)?.label;
    if (cutting.worth > (best[pieces].get(key)?.worth ?? -Infinity)) best[pieces].set(key, cutting);
  }
  for (const [at, { first, last, start, end, joint }] of runs.entries()) {
    const verdict = verdicts[at];
    const worth = worthOf(verdict, runs[at]);
    for (const before of best[first].values()) {
      if (first === last) offer(last + 1, { ...before, worth: before.worth - CUTTING.skipped });
      if (worth === undefined) continue;
      const previous = before.requests.at(-1);
      let cost = 0;
      if (previous) {
        const isSaidAgain = before.requests.some(
          ({ bestGuess, label }) => bestGuess === verdict.bestGuess && label === verdict.label,
        );
        // The same intent again is a second request only as in "turn on the lamp and turn on the fan".
        const isParallel =
          isWord(joint) && wordsOf(previous.text)[0] === wordsOf(verdict.text)[0] && !/^i\b/i.test(verdict.text);
        if (isSaidAgain && !isParallel) continue;
        cost =
          CUTTING.cost[joint] -
          (verdict.label !== null && previous.label !== null ? relief : 0) +
          (wording.pointsBack.test(verdict.text) ? CUTTING.leaning : 0) +
          (wording.asks.test(verdict.text) && wording.asks.test(previous.text) ? 0 : CUTTING.telling);
      }
      offer(last + 1, {
        worth: before.worth + worth - cost,
        requests: [...before.requests, { ...verdict, start, end }],
      });
    }
  }
  return [...best[best.length - 1].values()].reduce((a, b) => (b.worth > a.worth ? b : a));
}

// The cut for an aim, from labelled traffic. Many rows are counted. Few are smoothed by a curve that starts from a first guess.
import { wilsonBound } from '@ood/core/tally';
import { fitLogistic, type Logistic, type Prior } from '../math/logistic.ts';
import { dot, sigmoid, sum } from '../math/vector.ts';
import { DOUBT_PRIOR, isAccepted, isRightIfAccepted, type Judged, type Traffic } from './evidence.ts';
import type { Scale } from './policy.ts';

type Guess = Pick<Scale, 'cut' | 'unit'>;

/** From a fair sample of this size, counting errs less than a curve of the wrong shape can. */
const ENOUGH_TO_COUNT = 200;
/** Of the curve's level, its slope in the guess's units, and the offset of doubtful texts. The level allows 20% to 80% out of scope. */
const PRIORS: Record<'accuracy' | 'precision', Prior> = {
  accuracy: { means: [0, -1, DOUBT_PRIOR.mean], precisions: [0.5, 16, DOUBT_PRIOR.precision] },
  // A promise must not rest on a prior. Wrong intents also occur at good scores, which flattens this curve.
  precision: { means: [0, -0.5, 0], precisions: [0.5, 4, DOUBT_PRIOR.precision] },
};
/** A promised precision holds 19 times in 20. */
const BOUND_DEVIATIONS = 1.645;
/** The chance from which the curve counts as sure of a text. */
const SURE = 0.9;
/** However the answers fall, a stranger text is not a likelier one. */
const LEAST_FALL = 0.2;

/** A cut, with counts of the rows that it accepts. */
interface Tally {
  cut: number;
  accepted: number;
  right: number;
  strangers: number;
}

/** One for each way to part the rows, with its cut midway between two of them. */
function tallies(rows: readonly Judged[]): Tally[] {
  const sorted = rows.toSorted((a, b) => a.oodScore - b.oodScore);
  let [right, strangers] = [0, 0];
  return sorted.flatMap((row, index) => {
    right += +isRightIfAccepted(row);
    strangers += +(row.truth === null);
    const next = sorted[index + 1]?.oodScore;
    const cut = (row.oodScore + (next ?? row.oodScore)) / 2;
    return next === row.oodScore ? [] : [{ cut, accepted: index + 1, right, strangers }];
  });
}

function sampleToCount(answers: readonly Judged[]): Judged[] | undefined {
  const sample = answers.filter(({ even }) => even);
  return sample.length >= ENOUGH_TO_COUNT ? sample.filter(({ vetoed }) => !vetoed) : undefined;
}

const inputOf = (oodScore: number, { cut, unit }: Guess, even = true): number[] => [1, (oodScore - cut) / unit, +!even];

/** The log odds that accepting a text is right. Rows that were picked by their scores tell that as well as any. */
function fitCurve(rows: readonly Judged[], guess: Guess, prior: Prior): Logistic {
  return fitLogistic(
    rows
      .filter(({ vetoed }) => !vetoed)
      .map((row) => ({ input: inputOf(row.oodScore, guess, row.even), target: +isRightIfAccepted(row), weight: 1 })),
    prior,
  );
}

function scoreAtOdds({ coefficients: [level, slope] }: Logistic, odds: number, { cut, unit }: Guess): number {
  return cut + (unit * (level - odds)) / Math.max(-slope, LEAST_FALL);
}

/** The cut with the fewest mistakes. */
export function cutForAccuracy(answers: readonly Judged[], guess: Guess): number {
  // Rows with no stranger among them were most likely filtered, and would let everything in.
  if (!answers.some(({ truth }) => truth === null)) return guess.cut;
  const counted = tallies(sampleToCount(answers) ?? []);
  if (counted.length === 0) {
    // A valid request with the wrong intent is a mistake on either side of the cut.
    const telling = answers.filter((row) => row.truth === null || isRightIfAccepted(row));
    return scoreAtOdds(fitCurve(telling, guess, PRIORS.accuracy), 0, guess);
  }
  const most = counted.reduce((best, { right, strangers }) => Math.max(best, right - strangers), -Infinity);
  const best = counted.filter(({ right, strangers }) => right - strangers === most);
  return best[best.length >> 1].cut;
}

/**
 * The most lenient cut whose precision has a lower bound of at least the wanted one. Where there is none, each accepted text
 * has that chance of being right by the best guess, and `bound` is the highest that any cut has.
 */
export function cutForPrecision(
  answers: readonly Judged[],
  log: readonly Traffic[] | undefined,
  wanted: number,
  guess: Guess,
): { cut: number; bound: number } {
  const [sample, curve] = [sampleToCount(answers), fitCurve(answers, guess, PRIORS.precision)];
  const traffic = log?.filter(({ valid }) => valid === undefined);
  const bounds = sample
    ? tallies(sample).map(({ cut, right, accepted }) => ({
        cut,
        bound: wilsonBound(right / accepted, accepted, BOUND_DEVIATIONS),
      }))
    : boundsByCurve(curve, answers, traffic?.length ? traffic : answers.filter(({ even }) => even), guess);
  return (
    bounds.findLast(({ bound }) => bound >= wanted) ?? {
      cut: scoreAtOdds(
        answers.length > 0 ? curve : fitCurve([], guess, PRIORS.accuracy),
        Math.log(wanted / (1 - wanted)),
        guess,
      ),
      bound: bounds.reduce((most, { bound }) => Math.max(most, bound), 0),
    }
  );
}

/** For a cut at each text: the mean chance of the texts up to it, less its error by the delta method, in log odds. */
function boundsByCurve(
  { coefficients, varianceAlong }: Logistic,
  answers: readonly Judged[],
  texts: readonly { oodScore: number; weight?: number }[],
  guess: Guess,
): { cut: number; bound: number }[] {
  const [totals, gradient] = [[0, 0], coefficients.map(() => 0)];
  const chanceAt = (oodScore: number): number => sigmoid(dot(coefficients, inputOf(oodScore, guess)));
  // Some texts are wrong however well they score, which a curve that rises to 1 cannot show. Half a mistake is Jeffreys's prior.
  const sure = answers.filter(({ oodScore, vetoed }) => !vetoed && chanceAt(oodScore) >= SURE);
  const unforeseen = sum(sure.map((answer) => chanceAt(answer.oodScore) - +isRightIfAccepted(answer)));
  const ceiling = 1 - Math.max(0, unforeseen + 0.5) / (sure.length + 1);
  return texts
    .toSorted((a, b) => a.oodScore - b.oodScore)
    .map(({ oodScore, weight = 1 }) => {
      const input = inputOf(oodScore, guess);
      const chance = chanceAt(oodScore);
      totals[0] += weight * chance;
      totals[1] += weight * (1 - chance);
      for (const [i, value] of input.entries()) gradient[i] += weight * chance * (1 - chance) * value;
      const [right, wrong] = totals;
      const error = (Math.sqrt(varianceAlong(gradient)) * sum(totals)) / (right * wrong);
      const bound = ceiling * sigmoid(Math.log(right / wrong) - BOUND_DEVIATIONS * error);
      // Nor can it be surer than the answers below the cut could make anyone, were they all right.
      const accepted = answers.filter((answer) => isAccepted(answer, oodScore)).length;
      return { cut: oodScore, bound: Math.min(bound, wilsonBound(1, accepted, BOUND_DEVIATIONS)) || 0 };
    });
}

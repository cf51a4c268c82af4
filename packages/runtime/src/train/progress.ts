// Whether a lesson made the model better, from the even sample alone.

import { OUT_OF_SCOPE } from '../examples/out-of-scope.ts';
import { fingerprint, textKey } from '../examples/text-key.ts';
import { signTest } from '../math/sign-test.ts';
import type { Model } from '../model/model.ts';
import type { ModelData } from '../model/model-data.ts';
import { precisionOf, rateOf } from '../policy/aim.ts';
import { isRight, type Judged, LEAST_ANSWERS } from '../policy/evidence.ts';
import type { Merged } from './merge-answers.ts';

export interface AccuracyChange {
  /** The shares of right answers, with each text judged by a model that was not trained on it. */
  before: number;
  after: number;
  /** The 95% interval of `after` less `before`. */
  change: { low: number; high: number };
  /** How many texts of the even sample these are of. */
  answers: number;
}

const SIGNIFICANT = 0.05;

export async function measureProgress(
  earlier: Model,
  later: ModelData,
  answers: readonly Judged[],
  { added, relabelled }: Merged,
): Promise<{ accuracy: AccuracyChange | null; worse: boolean }> {
  const fresh = added.filter(({ origin }) => origin === 'even');
  const guesses = await earlier.predict(fresh.map(({ text }) => text));
  const freshRows = fresh.map(({ text, label }, row) => ({
    key: textKey(text),
    truth: label,
    given: guesses[row].label,
  }));
  const wasRight = new Map(freshRows.map(({ key, truth, given }) => [key, (given ?? OUT_OF_SCOPE) === truth]));
  // The earlier model knows the answers that it has learnt, and so its verdicts from when they were left out stand in.
  const [missed, mended] = [new Set(earlier.data.missed), new Set(relabelled.map(({ text }) => textKey(text)))];
  const pairs = answers.flatMap((answer) => {
    const isRemembered = earlier.data.missed !== null && !mended.has(answer.key);
    const before = wasRight.get(answer.key) ?? (isRemembered ? !missed.has(fingerprint(answer.key)) : undefined);
    return answer.even && before !== undefined ? [{ before, after: isRight(answer, later.policy.cut) }] : [];
  });
  if (pairs.length < LEAST_ANSWERS) return { accuracy: null, worse: false };

  const count = (counts: (pair: (typeof pairs)[number]) => boolean): number => pairs.filter(counts).length;
  const [fixed, broken] = [
    count(({ before, after }) => after && !before),
    count(({ before, after }) => before && !after),
  ];
  const [before, after] = [count((pair) => pair.before), count((pair) => pair.after)].map(
    (right) => right / pairs.length,
  );
  // Mistakes are the price of a rate or a precision, unless the earlier model kept that aim without them.
  const { aim } = later.policy;
  const [valid, accepted] = [
    freshRows.filter(({ truth }) => truth !== OUT_OF_SCOPE),
    freshRows.filter(({ given }) => given !== null),
  ];
  const keptAim =
    valid.filter(({ given }) => given === null).length <= (rateOf(aim) ?? 1) * valid.length &&
    accepted.filter(({ given, truth }) => given === truth).length >= (precisionOf(aim) ?? 0) * accepted.length;
  return {
    accuracy: { before, after, change: pairedInterval(fixed, broken, pairs.length), answers: pairs.length },
    worse: keptAim && broken > fixed && signTest(fixed, broken) < SIGNIFICANT,
  };
}

/** Bonett and Price's (2012) interval for a difference of paired shares, which has a width even where nothing changed. */
function pairedInterval(fixed: number, broken: number, rows: number): AccuracyChange['change'] {
  const [up, down] = [(fixed + 1) / (rows + 2), (broken + 1) / (rows + 2)];
  const reach = 1.96 * Math.sqrt((up + down - (up - down) ** 2) / (rows + 2));
  return { low: Math.max(-1, up - down - reach), high: Math.min(1, up - down + reach) };
}

// The threshold before any traffic. It is stated in landmarks that every encoder has, and not in scores.
import { groupBy } from '@ood/core/tally';
import { quantile } from '../math/vector.ts';
import type { Judged, Landmarks } from './evidence.ts';
import type { Policy, Scale } from './policy.ts';

/** Distances are shares of the span from an unrelated text's score to an example's own. */
export interface FirstThreshold {
  /** An unknown request scores between an unrelated text and an example whose intent is unknown: so far towards the latter. */
  towardsRivals: number;
  /** With no left-out examples, the cut is this far above an unknown request. */
  aboveUnknown: number;
  /** With many, it is this share of the way from an unknown request to the strangest of them, and then `extra` further. */
  towardsLeftOut: number;
  extra: number;
}

/** Chosen on validation rows by `npm run -s bench -- choose-threshold`. */
export const FIRST_THRESHOLD: FirstThreshold = {
  towardsRivals: 0.87,
  aboveUnknown: 0.17,
  towardsLeftOut: 0.65,
  extra: 0.11,
};

/** This many left-out examples count as much as the landmarks do. */
const LEFT_OUT_FOR_HALF = 5;
/** The strangest left-out examples are those that this share of each intent's outscore. */
const STRANGEST = 0.9;
/**
 * However alike the examples are, a text with this much of an example's own score and of an unrelated text's is accepted.
 * It is set by hand: examples from a template, or from one writer, are far more alike than anyone's traffic is.
 */
const STRICTEST = { own: 0.5, unrelated: 0.35 };
/** However few the examples are, the cut stays this far above an unrelated text. Nearer gained nothing on validation rows. */
const MOST_LENIENT = 0.08;
/** On the validation rows, the odds of being valid fall by a factor of e in about this share of the span. */
const UNIT = 0.06;
/** A text that is no further than this above an unrelated one is far, unless more than the share `valid` of valid ones are too. */
const FAR = { above: 0.15, valid: 0.05 };

export function fitScale(
  landmarks: Landmarks,
  leftOut: readonly Pick<Judged, 'oodScore' | 'truth'>[],
  { towardsRivals, aboveUnknown, towardsLeftOut, extra }: FirstThreshold = FIRST_THRESHOLD,
): Scale {
  const [own, rivals, unrelated] = [landmarks.own, landmarks.rivals, landmarks.unrelated].map((all) =>
    quantile(all, 0.5),
  );
  // A better score is a lower one, so the span is negative.
  const span = Math.min(own - unrelated, -1e-3);
  const unknown = unrelated + towardsRivals * (rivals - unrelated);
  let [cut, far] = [unknown + aboveUnknown * span, unrelated + FAR.above * span];
  if (leftOut.length > 0) {
    const informed = unknown + towardsLeftOut * (strangest(leftOut) - unknown) + extra * span;
    cut += ((informed - cut) * leftOut.length) / (leftOut.length + LEFT_OUT_FOR_HALF);
    const ofValid = quantile(
      leftOut.map(({ oodScore }) => oodScore),
      1 - FAR.valid,
    );
    far = Math.min(unrelated, Math.max(far, ofValid));
  }
  const strictest = STRICTEST.own * own + STRICTEST.unrelated * unrelated;
  // Where too few were left out to say what is far, nonsense does. Past FAR.above, that gained nothing on validation rows.
  const nonsense =
    leftOut.length < 1 / FAR.valid
      ? Math.max(Math.min(...landmarks.nonsense) + UNIT * span, unrelated + FAR.above * span)
      : Infinity;
  cut = Math.min(Math.max(cut, strictest), Math.max(far, unrelated + MOST_LENIENT * span), nonsense);
  return { cut, unit: -UNIT * span, far: Math.max(Math.min(far, nonsense), cut) };
}

/** Each intent weighs the same, so neither hundreds of rows from a template nor a crowd of narrow intents hides an open-ended one. */
function strangest(leftOut: readonly Pick<Judged, 'oodScore' | 'truth'>[]): number {
  const byIntent = groupBy(leftOut, ({ truth }) => truth);
  let passed = 0;
  const found = leftOut
    .toSorted((a, b) => a.oodScore - b.oodScore)
    .find(({ truth }) => {
      passed += 1 / (byIntent.get(truth)?.length ?? 1);
      return passed >= STRANGEST * byIntent.size;
    });
  return (found as Judged).oodScore;
}

/** This many left-out examples move an intent's cut half of the way to its own strangest. On validation rows that costs 0.4 points where half of the traffic is out of scope, and nothing where a fifth is. */
const OWN_FOR_HALF = 10;

/** An open-ended intent's texts are all stranger than a narrow one's, and one cut for both would starve it. */
export function lenientCuts(
  leftOut: readonly Pick<Judged, 'oodScore' | 'truth'>[],
  { cut, far }: Scale,
): Policy['lenient'] {
  return [...groupBy(leftOut, ({ truth }) => truth as number)]
    .map(([intent, rows]): Policy['lenient'][number] => {
      const own = quantile(
        rows.map(({ oodScore }) => oodScore),
        STRANGEST,
      );
      return [intent, Math.min(far, cut + ((own - cut) * rows.length) / (rows.length + OWN_FOR_HALF))];
    })
    .filter(([, own]) => own > cut)
    .sort(([a], [b]) => a - b);
}

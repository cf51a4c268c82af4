import { quantile } from '../math/vector.ts';
import type { Prediction } from '../policy/decide.ts';
import type { Policy } from '../policy/policy.ts';
import type { CallPolicy } from '../policy/predict-options.ts';

/** A text with less clearance than this is doubtful. */
export const DOUBTFUL_BELOW = 2.5;
/** A lead over the second intent counts this much as a distance from the threshold. */
const LEAD_WEIGHT = 0.5;

/** The change in score that changes the odds by a factor of e. Other methods than the default have only their spread to go by. */
function unitOf({ scale, calibration }: Policy): number {
  if (scale) return scale.unit;
  const scores = Array.from(calibration);
  return scores.length > 1 ? (quantile(scores, 0.9) - quantile(scores, 0.5)) / 3 : 0;
}

/**
 * Gives the measure of how far an answer is from being another: from the threshold, on either side of it, or from the second
 * intent. It is Infinity where no score decided. A prediction's ranking must hold two of the allowed intents, if there are two.
 */
export function clearanceUnder(stored: Policy, { cut, strictCuts, allowed }: CallPolicy): (own: Prediction) => number {
  const unit = unitOf(stored);
  return ({ reason, oodScore, bestGuess, ranking, because, requests }) => {
    // One intent cannot answer for several requests, and "do not cancel it" is no cancellation whoever reads it.
    if (oodScore === null || bestGuess === null || because || requests.length > 1) return Infinity;
    if (reason === 'ambiguous' || reason === 'unsure') return 0;
    const toThreshold = Math.abs(oodScore - (strictCuts.get(bestGuess) ?? cut));
    if (reason === 'unfamiliar') return unit > 0 ? toThreshold / unit : Infinity;
    const rival = ranking.find(({ label }) => label !== bestGuess && (allowed?.has(label) ?? true));
    // Only the default method's intents are scored on the scale of its threshold.
    const lead = rival && stored.scale ? LEAD_WEIGHT * (ranking[0].score - rival.score) : Infinity;
    const gap = reason === 'accepted' ? Math.min(toThreshold, lead) : reason === 'excluded' ? lead : Infinity;
    return unit > 0 ? gap / unit : Infinity;
  };
}

import { quantile, sigmoid } from '../math/vector.ts';
import type { Prediction } from '../policy/decide.ts';
import type { Policy } from '../policy/policy.ts';
import type { CallPolicy } from '../policy/predict-options.ts';

// These were chosen by the mistakes among the 30% most doubtful validation rows of Banking, CLINC and StackOverflow, at ten
// examples an intent and seeds 0 and 1. They hold 68% of the mistakes, and the 30% nearest the threshold hold 58%.
/** A text with less clearance than this is doubtful. */
export const DOUBTFUL_BELOW = 3;
/** A lead over the second intent counts this much as a distance from the threshold. */
const LEAD_WEIGHT = 0.5;
/** A threshold that has seen no traffic errs more by accepting than by rejecting, so the doubt peaks this far inside it. */
const FIRST_LENIENCE = 1;

/** The change in score that changes the odds by a factor of e. Other methods than the default have only their spread to go by. */
function unitOf({ scale, calibration }: Policy): number {
  if (scale) return scale.unit;
  const scores = Array.from(calibration);
  return scores.length > 1 ? (quantile(scores, 0.9) - quantile(scores, 0.5)) / 3 : 0;
}

/**
 * Gives a rough measure of the log odds that an answer is right, from its distance to the threshold and its lead over the second
 * intent. It is Infinity where no score decided. A prediction's ranking must hold two of the allowed intents, if there are two.
 */
export function clearanceUnder(stored: Policy, { cut, ownCuts, allowed }: CallPolicy): (own: Prediction) => number {
  const unit = unitOf(stored);
  const lenience = stored.scale && stored.source.from === 'examples' ? FIRST_LENIENCE : 0;
  return ({ reason, oodScore, bestGuess, ranking, because, requests }) => {
    // One intent cannot answer for several requests, and "do not cancel it" is no cancellation whoever reads it.
    if (oodScore === null || bestGuess === null || because || requests.length > 1 || unit <= 0) return Infinity;
    if (reason === 'reply') return Infinity;
    const pastThreshold = (oodScore - (ownCuts.get(bestGuess) ?? cut)) / unit + lenience;
    if (reason === 'unfamiliar') return pastThreshold;
    const rival = ranking.find(({ label }) => label !== bestGuess && (allowed?.has(label) ?? true));
    // Only the default method's intents are scored on the scale of its threshold.
    const lead = rival && stored.scale ? (LEAD_WEIGHT * (ranking[0].score - rival.score)) / unit : Infinity;
    if (reason === 'excluded') return lead;
    const chance = sigmoid(-pastThreshold) * sigmoid(lead);
    const clearance = Math.log(chance / (1 - chance));
    // What the model itself calls ambiguous or unsure is doubtful.
    return reason === 'accepted' ? clearance : Math.min(0, clearance);
  };
}

import { topIndices } from '../math/vector.ts';
import type { Score } from '../model/score.ts';
import type { Verdict } from '../policy/decide.ts';
import type { CallPolicy } from '../policy/predict-options.ts';

const MOST = 3;
/** In units of the model's scale: how far an intent may lie behind the best one, for an accepted text and a rejected one. */
const BEHIND = { accepted: 1, rejected: 3 };
/** A question costs less than a wrong action, so it may be put to a text that is a little too far to accept. All are set by hand. */
const PAST_FAR = 0.5;

/** The few intents that a rejected or a close text may have meant. A far text has none, nor has one that the reader turned away. */
export function suggest({ reason }: Verdict, { classScores = [], vetoed }: Score, policy: CallPolicy): string[] {
  const { scale, labels, allowed } = policy;
  if (!scale || vetoed) return [];
  const ranked = topIndices(classScores, allowed ? labels.length : MOST);
  const behind = scale.unit * (reason === 'accepted' ? BEHIND.accepted : BEHIND.rejected);
  const best = classScores[ranked[0]];
  if (-best > scale.far + PAST_FAR * scale.unit) return [];
  const near = ranked.filter(
    (intent) => classScores[intent] >= best - behind && (allowed?.has(labels[intent]) ?? true),
  );
  return reason === 'accepted' && near.length < 2 ? [] : near.slice(0, MOST).map((intent) => labels[intent]);
}

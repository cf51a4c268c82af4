import type { Example, Model } from '@ood/classifier';
import { retrain } from '@ood/classifier/internal';
import { scoreLog, type Verdict } from '../log/score-log.ts';
import type { Listeners } from '../options.ts';
import { textKey } from '../text-key.ts';
import type { Noted } from './notes.ts';

/** A fold's model should be much like the final one: it lacks about this share of the examples. */
const FOLD_SHARE = 0.05;
const FOLDS = { least: 2, most: 6 };

/** What each answer scores under a model that has the other examples but not that one, as new traffic will. */
export async function scoreLeftOut(
  model: Model,
  examples: readonly Example[],
  answers: readonly Noted[],
  { onProgress, signal }: Listeners,
): Promise<(Noted & Verdict)[]> {
  const folds = Math.min(FOLDS.most, Math.max(FOLDS.least, Math.ceil(answers.length / (FOLD_SHARE * examples.length))));
  // Dealt out in the order of their intents, the answers of each are spread over the folds.
  const dealt = answers.toSorted((a, b) => (`${a.intent} ${a.key}` < `${b.intent} ${b.key}` ? -1 : 1));
  const keyed = examples.map((example) => ({ ...example, key: textKey(example.text) }));
  const scored: (Noted & Verdict)[] = [];
  for (let fold = 0; fold < folds; fold++) {
    onProgress?.({ step: 'Scoring left-out answers', done: fold, total: folds });
    const candidates = dealt.filter((_, place) => place % folds === fold);
    const wanted = new Set(candidates.map(({ key }) => key));
    const staying = new Set(keyed.filter(({ key }) => !wanted.has(key)).map(({ label }) => label));
    // Without any example an intent is unknown, and its text's score is not a valid one's.
    const held = candidates.filter(({ intent }) => intent === null || staying.has(intent));
    if (held.length === 0) continue;
    const keys = new Set(held.map(({ key }) => key));
    const lacking = await retrain(
      model,
      keyed.filter(({ key }) => !keys.has(key)),
      { keepThreshold: true, signal },
    );
    scored.push(...(await scoreLog(lacking, held, { signal }).finally(() => lacking.dispose())));
  }
  return scored;
}

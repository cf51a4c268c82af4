import { InputError } from '@ood/core/errors';
import { respond } from '../dialogue/respond.ts';
import { cleanText } from '../examples/clean-text.ts';
import type { Prediction, Verdict } from '../policy/decide.ts';
import type { CallPolicy } from '../policy/predict-options.ts';
import { findRequests } from '../requests/find-requests.ts';
import { asOneRequest } from '../requests/one-request.ts';
import type { Score, Scorer } from './score.ts';
import { scoreTexts } from './score-texts.ts';

/** Scores users' texts, each distinct one once. An empty text has no score. */
export async function scoreRawTexts(
  scorer: Pick<Scorer, 'score'>,
  texts: readonly string[],
): Promise<(Score | undefined)[]> {
  const cleaned = texts.map(cleanText);
  const distinct = [...new Set(cleaned.map(({ text }) => text))].filter((text) => text !== '');
  const scores = new Map((await scoreTexts(scorer, distinct)).map((score, index) => [distinct[index], score]));
  return cleaned.map(({ text, truncated }) => {
    const score = scores.get(text);
    return score && truncated ? { ...score, truncated } : score;
  });
}

/** Every prediction, of any method and in any runtime, is made here. */
export async function predict(
  scorer: Scorer,
  policy: CallPolicy,
  input: string | readonly string[],
): Promise<Prediction | Prediction[]> {
  const texts: unknown[] = Array.isArray(input) ? [...input] : [input];
  if (!texts.every((text) => typeof text === 'string'))
    throw new InputError('predict takes a string or an array of strings.');
  const judge = async (some: readonly string[]): Promise<Verdict[]> =>
    (await scoreRawTexts({ score: (clean) => scorer.score(clean, policy.now) }, some)).map((score, index) =>
      respond(some[index], score, policy),
    );
  const wholes = await judge(texts);
  let predictions = scorer.several
    ? await findRequests(wholes, scorer.several, policy, judge)
    : wholes.map(asOneRequest);
  if (policy.expect)
    predictions = await (await import('../dialogue/heed-expected.ts')).heedExpected(predictions, policy, scorer);
  return Array.isArray(input) ? predictions : predictions[0];
}

import { confusionsSection } from './confusions-section.ts';
import { type EvaluationPageInput, evaluate } from './evaluation.ts';
import { headlineSection } from './headline-section.ts';
import { intentsSection } from './intents-section.ts';
import { findMistakes } from './mistakes.ts';
import { mistakesSection } from './mistakes-section.ts';
import { pageShell } from './page-shell.ts';
import { scoresSection } from './scores-section.ts';
import { tradeOffSection } from './trade-off-section.ts';

/**
 * One HTML page on how a model did on labelled rows. It needs no network and no script, and its size does not grow with
 * the number of rows. It quotes some of their texts.
 *
 * @example
 * const row = { text: 'hi', truth: 'greet', label: 'greet', bestGuess: 'greet', oodScore: -0.9, familiarity: 0.8 };
 * evaluationPage({ title: 'test.csv', method: 'kernel', labels: ['greet'], falseReject: 0.1, rows: [{ ...row, reason: 'accepted' }] });
 */
export function evaluationPage(input: EvaluationPageInput): string {
  const evaluation = evaluate(input);
  const { rows, hasLabels, metrics } = evaluation;
  const mistakes = findMistakes(rows);
  return pageShell(input.title, [
    headlineSection(evaluation, input.method),
    scoresSection(evaluation),
    tradeOffSection(evaluation),
    hasLabels && confusionsSection(mistakes),
    hasLabels && intentsSection(metrics.perLabel),
    mistakesSection(mistakes, hasLabels),
  ]);
}

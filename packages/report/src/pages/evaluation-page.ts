import { confusionsSection } from './confusions-section.ts';
import { type EvaluationPageInput, gatherFacts } from './evaluation-input.ts';
import { headlineSection } from './headline-section.ts';
import { intentsSection } from './intents-section.ts';
import { sortMistakes } from './mistakes.ts';
import { mistakesSection } from './mistakes-section.ts';
import { pageShell } from './page-shell.ts';
import { partsWithContents } from './parts.ts';
import { scoresSection } from './scores-section.ts';
import { slotsSection } from './slots-section.ts';
import { tradeOffSection } from './trade-off-section.ts';

/**
 * One HTML page on how a model did on labelled rows. It needs no network and no script. It quotes the text of every
 * mistake, and of no other row.
 *
 * @example
 * const row = { text: 'hi', truth: 'greet', label: 'greet', bestGuess: 'greet', oodScore: -0.9, familiarity: 0.8 };
 * evaluationPage({ title: 'test.csv', method: 'kernel', labels: ['greet'], falseReject: 0.1, rows: [{ ...row, reason: 'accepted' }] });
 */
export function evaluationPage(input: EvaluationPageInput): string {
  const facts = gatherFacts(input);
  const mistakes = sortMistakes(facts);
  return pageShell(input.title, [
    headlineSection(facts, input.method),
    partsWithContents([
      { id: 'intents', title: 'Intents', body: intentsSection(facts.intents, mistakes) },
      { id: 'slots', title: 'Slots', body: slotsSection(facts.rows) },
      { id: 'confusions', title: 'Confusions', body: !facts.labelFree && confusionsSection(mistakes) },
      { id: 'trade-off', title: 'The trade-off', body: tradeOffSection(facts) },
      { id: 'scores', title: 'Scores', body: scoresSection(facts) },
      { id: 'mistakes', title: 'Mistakes', body: mistakesSection(mistakes, facts.labelFree) },
    ]),
  ]);
}

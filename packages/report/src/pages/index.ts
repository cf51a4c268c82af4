// An entry of its own, so that printing a table does not load the charting library.

export { type CheckPageInput, checkPage } from './check-page.ts';
export type { EvaluationPageInput, EvaluationRow } from './evaluation-input.ts';
export { evaluationPage } from './evaluation-page.ts';
export { type ResultsPageInput, resultsPage } from './results-page.ts';
export type { Detail, RankedMethod, Section } from './section.ts';
export { tradeOffRates } from './trade-off.ts';

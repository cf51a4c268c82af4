// For the project's own packages. None of this is promised to stay.
export { writeCsv } from './format-csv.ts';
export { counted } from './messages.ts';
export { type AnswerRow, readAnswers } from './read-answers.ts';
export { type PlacedExample, readPlacedExamples } from './read-examples.ts';
export { parseRecords } from './table/table-parser.ts';

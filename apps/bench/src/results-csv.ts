import { writeToString } from 'fast-csv';
import { FIGURES, type Result } from './result.ts';

const COLUMNS = [
  'dataset',
  'known',
  'method',
  'seed',
  'split',
  ...FIGURES,
  'seconds',
  'backend',
  'options',
  'falseReject',
];

export function formatResults(results: readonly Result[]): Promise<string> {
  const rows = results.map((result) => ({
    ...result,
    ...Object.fromEntries([...FIGURES, 'falseReject' as const].map((figure) => [figure, result[figure]?.toFixed(4)])),
    seconds: result.seconds.toFixed(2),
  }));
  return writeToString(rows, { headers: COLUMNS, alwaysWriteHeaders: true, includeEndRowDelimiter: true });
}

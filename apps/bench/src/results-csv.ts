import { writeCsv } from '@ood/data/csv';
import type { Change } from './changes.ts';
import { FIGURES, type Result } from './result.ts';
import type { CommittedRow } from './results-doc/committed.ts';

/** Readers may count on this order, so a new column goes last. */
const COLUMNS = [
  ...['dataset', 'known', 'method', 'seed', 'split'],
  ...FIGURES.filter((figure) => figure !== 'falseReject' && figure !== 'kept'),
  ...['seconds', 'backend', 'options', 'falseReject', 'shots', 'allOptions', 'change', 'kept'],
];

export function formatResults(results: readonly Result[]): Promise<string> {
  const rows: Record<string, unknown>[] = results.map((result) => ({
    ...result,
    ...Object.fromEntries(FIGURES.map((figure) => [figure, result[figure]?.toFixed(4)])),
    seconds: result.seconds.toFixed(2),
  }));
  return writeCsv([COLUMNS, ...rows.map((row) => COLUMNS.map((column) => row[column]))]);
}

export function toResult(row: CommittedRow): Result {
  const figures = FIGURES.map((figure) => [figure, row[figure] ? Number(row[figure]) : null]);
  return {
    ...row,
    ...Object.fromEntries(figures),
    known: Number(row.known),
    seed: Number(row.seed),
    seconds: Number(row.seconds),
    shots: row.shots ? Number(row.shots) : undefined,
    change: (row.change || undefined) as Change | undefined,
  };
}

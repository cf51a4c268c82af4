import { stat } from 'node:fs/promises';
import { InputError } from '@ood/core';
import { writeWhole } from '@ood/core/files';
import { formatCsv, type ReadOptions } from '@ood/data';
import { readAnswers } from '@ood/data/internal';
import { refuseStrayOptions } from '@ood/runtime/internal';

const PICKS = ['even', 'doubt', 'group', 'suspect'] as const;

/** Why a text is on a sheet: as one of an even sample, as doubtful, as one of a group, or as an example that may be wrong. */
export type Picked = (typeof PICKS)[number];

export interface SheetRow {
  text: string;
  /** An intent, or `out_of_scope`. Empty where there is no answer. */
  label: string;
  suggested?: string;
  picked?: Picked;
  /** How often the log has the text. */
  count?: number;
  /** The likeliest intents. */
  ranking?: string[];
  /** The cells of columns that someone added, by their names in lower case. */
  extra?: Record<string, string>;
  file?: string;
  line?: number;
}

export const COLUMNS: readonly string[] = ['text', 'label', 'suggested', 'picked', 'count', 'ranking'];
export const BETWEEN_INTENTS = ' | ';

/**
 * The rows of sheets as a spreadsheet saved them, those with no answer included.
 *
 * @example
 * const [row] = await readSheet('datasets/sample/answers.csv'); // { text, label, suggested, picked, count, file, line, … }
 */
export async function readSheet(files: string | readonly string[], options: ReadOptions = {}): Promise<SheetRow[]> {
  return (await readAnswers(files, options)).map(({ text, label, suggested, cells, file, line }) => ({
    text,
    label,
    suggested: suggested || undefined,
    picked: PICKS.find((pick) => pick === cells.picked?.toLowerCase()),
    count: Number(cells.count) || undefined,
    ranking: cells.ranking ? cells.ranking.split(BETWEEN_INTENTS) : undefined,
    extra: Object.fromEntries(Object.entries(cells).filter(([name]) => !COLUMNS.includes(name))),
    file,
    line,
  }));
}

/**
 * Writes a sheet whole or not at all. Unless `replace` is set, a file that is there must be a sheet with no answers.
 *
 * @example
 * await writeSheet('answers.csv', [{ text: 'is it raining', label: '', suggested: 'get_weather' }]);
 */
export async function writeSheet(
  file: string,
  rows: readonly SheetRow[],
  options: { replace?: boolean } = {},
): Promise<void> {
  refuseStrayOptions(options, ['replace']);
  if (!options.replace) await checkUnanswered(file);
  const cells = rows.map((row) => ({ ...row, ...row.extra, ranking: row.ranking?.join(BETWEEN_INTENTS) }));
  const columns = new Set([...COLUMNS, ...rows.flatMap(({ extra = {} }) => Object.keys(extra))]);
  await writeWhole(file, await formatCsv(cells, [...columns], /\.tsv$/i.test(file) ? '\t' : ','));
}

/** Refuses a file that may hold someone's work. What does not read as a sheet may, too. */
export async function checkUnanswered(file: string): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile() || found.size === 0) return;
  const rows = await readSheet(file).catch(() => undefined);
  if (rows?.some(({ label }) => label !== ''))
    throw new InputError('this sheet holds answers, which would be lost. Write to another file.', { file });
  if (!rows?.every(({ suggested }) => suggested))
    throw new InputError('this is not an empty sheet, and would be lost. Write to another file.', { file });
}

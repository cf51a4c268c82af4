import { redact } from '@ood/core/redact';
import { formatCsv } from '@ood/data';
import { readAnswers } from '@ood/data/answers';
import { anything, boolean, checkOptions } from '@ood/runtime/checks';
import { TRUSTS, type Trust } from '@ood/runtime/fallback';
import type { LogOptions } from '../log/read-log.ts';
import { claimOutput } from '../outputs/claim-output.ts';
import { SHEET_COLUMNS, USUAL_COLUMNS } from './columns.ts';
import { restoreTexts } from './restore-texts.ts';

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
  /** The language model that gave the answer. A person's has none. */
  by?: string;
  /** How that model did on a person's answers. */
  trust?: Trust;
  /** The cells of columns that someone added, by their names in lower case. */
  extra?: Record<string, string>;
  file?: string;
  line?: number;
}

export interface SheetOptions extends LogOptions {
  /** The log that the questions came from, by which a text that a spreadsheet has changed is restored. */
  log?: readonly string[];
}

export const BETWEEN_INTENTS = ' | ';

/** A person who corrects a label in a spreadsheet leaves `by` as it is, and so the answer is theirs wherever it is not what was `said`. */
function teacherOf(label: string, { by, said, trust }: Record<string, string>): Pick<SheetRow, 'by' | 'trust'> {
  if (!by || label === '' || (said && said !== label) || /^(person|human|user|owner|me)$/i.test(by)) return {};
  return { by, trust: TRUSTS.find((own) => own === trust?.toLowerCase()) };
}

/** A suspect is one of the model's own examples, and must keep its text to be found among them. */
const isSuspect = ({ picked }: Record<string, string>): boolean => picked?.toLowerCase() === 'suspect';

/**
 * The rows of sheets as a spreadsheet saved them, those with no answer included. Their texts are masked as
 * `readLog` masks them, unless `redact` is false.
 *
 * @example
 * const [row] = await readSheet('datasets/sample/answers.csv'); // { text, label, suggested, picked, count, file, line, … }
 */
export async function readSheet(files: string | readonly string[], options: SheetOptions = {}): Promise<SheetRow[]> {
  const { redact: masks, log, ...reading } = options;
  const rows = (await readAnswers(files, reading)).map(({ text, label, suggested, cells, file, line }) => ({
    text: masks !== false && !isSuspect(cells) ? redact(text) : text,
    label,
    suggested: suggested || undefined,
    picked: PICKS.find((pick) => pick === cells.picked?.toLowerCase()),
    count: Number(cells.count) || undefined,
    ranking: cells.ranking ? cells.ranking.split(BETWEEN_INTENTS) : undefined,
    ...teacherOf(label, cells),
    extra: Object.fromEntries(Object.entries(cells).filter(([name]) => !SHEET_COLUMNS.includes(name))),
    file,
    line,
  }));
  // Whoever adds to a sheet must see it as it is.
  return log || reading.purpose === 'train' ? restoreTexts(rows, log ?? [], reading.onWarning ?? console.warn) : rows;
}

/**
 * Writes a sheet whole or not at all. Unless `replace` is set, a file that is there must be a sheet that nobody has
 * written in. Whoever cannot read one of the files in `madeFrom` cannot read the sheet.
 *
 * @example
 * await writeSheet('answers.csv', [{ text: 'is it raining', label: '', suggested: 'get_weather' }]);
 */
export async function writeSheet(
  file: string,
  rows: readonly SheetRow[],
  options: { replace?: boolean; madeFrom?: readonly string[] } = {},
): Promise<void> {
  checkOptions(options, { replace: boolean, madeFrom: anything });
  const output = await claimOutput(file, 'sheet', { inputs: options.madeFrom, force: options.replace });
  const cells = rows.map((row) => ({
    ...row,
    ...row.extra,
    said: row.by && row.label,
    ranking: row.ranking?.join(BETWEEN_INTENTS),
  }));
  const own = rows.some(({ by }) => by) ? SHEET_COLUMNS : USUAL_COLUMNS;
  const columns = new Set([...own, ...rows.flatMap(({ extra = {} }) => Object.keys(extra))]);
  await output.write(await formatCsv(cells, [...columns], /\.tsv$/i.test(file) ? '\t' : ','));
}

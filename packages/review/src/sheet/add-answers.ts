import { readFile } from 'node:fs/promises';
import { InputError } from '@ood/core/errors';
import { type WriteOptions, writeWhole } from '@ood/core/files';
import { redact } from '@ood/core/redact';
import { groupBy } from '@ood/core/tally';
import { textKey } from '@ood/runtime/examples';
import { SHEET_COLUMNS, USUAL_COLUMNS } from './columns.ts';
import { withFileLock } from './file-lock.ts';
import { BETWEEN_INTENTS, readSheet, type SheetRow } from './sheet.ts';
import { SheetTable } from './sheet-table.ts';

export interface SheetAnswer extends Omit<SheetRow, 'label' | 'file' | 'line'> {
  /** An intent, or `out_of_scope`. Empty clears the answer. Null also removes its row, unless someone wrote a note there. */
  label: string | null;
  /** The answer that the sheet must have for this text now, or empty for none. Left out, any answer is replaced, but a person's by no language model's. */
  replaces?: string;
}

const BYTE_ORDER_MARKS: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

/**
 * Writes answers into a sheet, which is made if it is missing: all of them, or none. Any number of programs may do so at
 * once. A text that has a row gets its label there, and every other row, column and cell stays as it is. Resolves once the
 * answers are on disk, with the answers that undo them.
 *
 * @example
 * await addAnswers('answers.csv', [{ text: 'is it raining', label: 'get_weather' }]);
 */
export function addAnswers(
  file: string,
  answers: readonly SheetAnswer[],
  options: WriteOptions = {},
): Promise<SheetAnswer[]> {
  return withFileLock(file, async () => {
    const { table, rows } = await open(file);
    const rowsByKey = groupBy(rows, ({ text }) => textKey(text));
    const rowsByMaskedKey = groupBy(rows, ({ text }) => textKey(redact(text)));
    const undoing: SheetAnswer[] = [];
    for (const [key, answer] of new Map(answers.map((own) => [textKey(own.text), own]))) {
      if (key === '') throw new InputError('An answer needs a text.');
      const own = rowsByKey.get(key) ?? rowsByMaskedKey.get(key) ?? [];
      // Of two answers for one text, a person's counts, and then the later.
      const filled = own.filter(({ label }) => label !== '');
      const current = filled.findLast(({ by }) => !by) ?? filled.at(-1) ?? own.at(-1);
      const [was, label] = [current?.label ?? '', answer.label?.trim() ?? ''];
      if (answer.by && answer.replaces === undefined && filled.some(({ by }) => !by)) continue;
      const isSame = label === was && answer.by === current?.by && answer.trust === current?.trust;
      if (isSame && answer.label !== null) continue;
      if (label !== was && was !== (answer.replaces ?? was)) throw changedMeanwhile(answer.text, was);
      await (label === '' ? clear(table, own, answer.label === null) : put(table, current, answer));
      undoing.push({ ...(current ?? { text: answer.text, label: null }), extra: undefined, replaces: label });
    }
    // Without the byte order mark, Excel takes UTF-8 for the system's code page.
    if (undoing.length > 0) await writeWhole(file, `\ufeff${table}`, options);
    return undoing;
  });
}

/** The error for an answer that was given without knowing of a later one. */
export function changedMeanwhile(text: string, label: string): InputError {
  const now = label === '' ? 'was taken back' : `became ${label}`;
  return new InputError(`Meanwhile, the answer for “${text}” ${now} somewhere else. It stays so.`);
}

async function open(file: string): Promise<{ table: SheetTable; rows: SheetRow[] }> {
  const bytes = await readFile(file).catch((error) => {
    if (error.code === 'ENOENT') return Buffer.alloc(0);
    throw InputError.fromFile(file, error);
  });
  const content = new TextDecoder(BYTE_ORDER_MARKS[bytes.toString('hex', 0, 2)]).decode(bytes);
  if (content.trim() === '')
    return { table: new SheetTable(USUAL_COLUMNS.join(/\.tsv$/i.test(file) ? '\t' : ','), new Set(), file), rows: [] };
  // Whoever shows or learns the sheet hears its warnings.
  const rows = await readSheet(file, { redact: false, onWarning() {} });
  const table = new SheetTable(content, new Set(rows.map(({ line }) => line)), file);
  return { table, rows };
}

async function put(table: SheetTable, current: SheetRow | undefined, answer: SheetAnswer): Promise<void> {
  const { text, label, suggested, picked, count, ranking, by, trust, extra } = answer;
  // A person's answer takes the teacher's mark off, and adds no column to a sheet that never had one.
  const marks = by ? { by, said: label as string, trust: trust ?? '' } : {};
  const row = current && table.at(current.line);
  if (row)
    return table.fill(row, { label: label as string, ...(table.has(row, 'by') && { by: '' }), ...marks, ...extra });
  const asked = { suggested, picked, count, ranking: ranking?.join(BETWEEN_INTENTS) };
  return table.fill(table.add(), { text, label: label as string, ...asked, ...marks, ...extra });
}

async function clear(table: SheetTable, rows: readonly SheetRow[], isRemoved: boolean): Promise<void> {
  for (const own of rows) {
    const row = table.at(own.line);
    if (!row) continue;
    if (isRemoved && own === rows.at(-1) && !table.holdsMoreThan(row, SHEET_COLUMNS)) table.remove(row);
    else await table.fill(row, { label: '' });
  }
}

import { resolve } from 'node:path';
import { InputError } from '@ood/core/errors';
import { readMarkup, withoutMarkup } from '@ood/runtime/markup';
import { chooseRows, MissingLanguage } from './choose-rows.ts';
import type { Example } from './example.ts';
import { lineNumber, problem, quote, warn } from './messages.ts';
import type { FileRow, ReadOptions, Source } from './row.ts';
import { checkForSwap } from './suspicious-labels.ts';

export interface PlacedExample extends Example {
  /** In a zip, the zip's path and then the path inside it. */
  file: string;
  line: number;
}

/**
 * The labelled texts of tables, JSON and bots' exports, in order. Each path is a file, a folder or a zip, and its content
 * gives the format. Together they may have up to 500,000 examples.
 *
 * @example
 * const examples = await readExamples('datasets/sample/train.csv');
 * examples[0]; // { text: 'set an alarm for 7 am', label: 'set_alarm' }
 */
export async function readExamples(files: string | readonly string[], options: ReadOptions = {}): Promise<Example[]> {
  return (await readLabelledRows(files, options)).map(toExample);
}

/** The same examples, each with where it was found. */
export async function readPlacedExamples(
  files: string | readonly string[],
  options: ReadOptions = {},
): Promise<PlacedExample[]> {
  return (await readLabelledRows(files, options)).map(toPlaced);
}

function toExample({ text, label, slots, written }: FileRow): Example {
  return {
    text,
    label,
    ...(slots?.length ? { slots } : withoutMarkup(text)),
    ...(written && { origin: 'written' as const }),
  };
}

export function toPlaced(row: FileRow): PlacedExample {
  return { ...toExample(row), file: row.file, line: lineNumber(row.line) };
}

async function readLabelledRows(files: string | readonly string[], options: ReadOptions): Promise<FileRow[]> {
  const paths = [files].flat();
  if (paths.length === 0) throw new InputError('No file of examples was given.');
  // A program that only predicts imports this file, and should not wait for the readers.
  const { openPath } = await import('./read-rows.ts');
  const { applySynonyms } = await import('./formats/rasa-items.ts');
  const { warnOfFollowUps, withoutCombined } = await import('./dialogue-intents.ts');
  let examples: FileRow[] = [];
  const seen = new Set<string>();
  const named = new Set(paths.map((path) => resolve(path)));
  const synonyms = new Map<string, string>();
  const skipped: InputError[] = [];
  for (const file of paths) {
    if (seen.has(resolve(file))) continue;
    const source = { ...options, file, labelled: true, named, synonyms };
    try {
      const rows = withText(await chooseRows((await openPath(source)).batches, source, examples.length), source);
      if (rows.length === 0) skipped.push(problem(source, undefined, 'no examples, so it is skipped.'));
      labelBlanks(rows, options);
      for (const row of rows) if (!row.slots?.length && !row.literal) Object.assign(row, readMarkup(row.text));
      checkForSwap(rows, source);
      // A file may be named both by itself and by its folder.
      const unseen = new Set([...new Set(rows.map((row) => row.file))].filter((path) => !seen.has(resolve(path))));
      examples = examples.concat(rows.filter((row) => unseen.has(row.file)));
      for (const path of [file, ...unseen]) seen.add(resolve(path));
    } catch (error) {
      if (!(error instanceof MissingLanguage)) throw error;
      skipped.push(error);
    }
  }
  if (examples.length === 0) {
    const hint = paths.some((path) => /\.ya?ml$/i.test(path))
      ? ' In YAML, they go under "nlu:", as Rasa has them.'
      : '';
    throw (
      skipped.find((error) => error instanceof MissingLanguage) ??
      new InputError(`no examples.${hint}`, { file: paths.join(', ') })
    );
  }
  for (const { message } of skipped) (options.onWarning ?? console.warn)(message);
  applySynonyms(examples, synonyms);
  warnOfFollowUps(examples, options);
  return withoutCombined(examples, options);
}

function labelBlanks(rows: FileRow[], { blankLabel = '' }: ReadOptions): void {
  for (const row of rows) {
    row.label ||= blankLabel.trim();
    if (row.label) continue;
    const advice = 'Give it one or, if a blank means out of scope, add --blank-label out_of_scope.';
    throw problem(row, row.line, `no label for the text ${quote(row.text)}. ${advice}`);
  }
}

/** Leaves out the rows that have no text, with a warning. */
export function withText(rows: FileRow[], source: Source): FileRow[] {
  const [first, ...more] = rows.filter(({ text }) => !text);
  if (!first) return rows;
  if (more.length > 0 && more.length + 1 === rows.length) {
    throw problem(
      first,
      first.line,
      `the text is empty in all ${rows.length} rows. If it is in another column, name that with --text-column.`,
    );
  }
  const after = more.length > 0 ? `, and ${more.length} more after it` : '';
  warn({ ...source, file: first.file }, first.line, `skipped a row with no text${after}.`);
  return rows.filter(({ text }) => text);
}

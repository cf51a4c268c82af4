import { InputError } from '@ood/core/errors';
import { lineNumber, problem, quote, quoteAll, warn } from './messages.ts';
import type { FileRow, Line, ReadOptions, Source } from './row.ts';

export type Role = 'text' | 'label';

/** Positions from 0. `label` is -1 when only the texts are wanted. */
export type Columns = Record<Role, number>;

/** In order of preference. */
const USUAL_NAMES: Record<Role, string[]> = {
  text: ['text', 'sentence', 'utterance', 'query', 'example'],
  label: ['label', 'intent', 'category', 'class'],
};

/** A file whose columns are not those of examples. */
export class NotExamples extends InputError {
  override name = 'InputError';
}

export function logIsNoSheet({ file, sheet }: Source): InputError {
  const advice = sheet ? 'Give it to --log instead.' : 'To label its messages, make a sheet of them with "ood ask".';
  return new NotExamples(`this is a log, whose labels are a model's guesses and nobody's answers. ${advice}`, { file });
}

/** Whether the options may lead into nested JSON. */
export function pathsGiven({ textColumn = '', labelColumn = '' }: ReadOptions): boolean {
  return `${textColumn}${labelColumn}`.includes('.');
}

export function normalName(name: string): string {
  return name.trim().normalize().toLowerCase();
}

/** The position that an option gives by number, if it does. */
export function givenPosition(role: Role, options: ReadOptions): number | undefined {
  const given = options[`${role}Column`]?.trim();
  if (given === undefined || !/^-?\d+$/.test(given)) return undefined;
  if (Number(given) < 1) throw new InputError(`--${role}-column counts from 1; got ${given}.`);
  return Number(given) - 1;
}

/** The positions in a header that could hold the texts or the labels, best first. */
export function candidates(header: readonly string[], role: Role, options: ReadOptions): number[] {
  const position = givenPosition(role, options);
  if (position !== undefined) return position < header.length ? [position] : [];
  const names = header.map(normalName);
  const named = (name: string): number[] => names.flatMap((found, index) => (found === name ? [index] : []));
  const given = options[`${role}Column`];
  if (given !== undefined) return named(normalName(given));
  // A column that the user gave the other role is taken, whatever it is called.
  const other = role === 'text' ? 'label' : 'text';
  const taken = options[`${other}Column`] === undefined ? undefined : candidates(header, other, options)[0];
  return USUAL_NAMES[role].flatMap(named).filter((index) => index !== taken);
}

/** The columns of a table's header, or of the keys of a JSON object. */
export function namedColumns(header: readonly string[], noun: 'column' | 'key', source: Source, line: Line): Columns {
  const isPrediction = ['bestGuess', 'oodScore'].every((name) => header.includes(name));
  if (isPrediction && source.labelled && source.labelColumn === undefined) throw logIsNoSheet(source);
  const roles: Role[] = source.labelled ? ['text', 'label'] : ['text'];
  const missing = roles.filter((role) => candidates(header, role, source).length === 0);
  if (missing.length > 0) {
    const expected = roles.map((role) => quote(source[`${role}Column`] ?? role)).join(' and ');
    const flags = missing.map((role) => `--${role}-column`).join(' and ');
    const orData = noun === 'column' ? ', or use --no-header if this line is already data' : '';
    // The commands that read sheets keep their column flags for the log.
    const advice = source.sheet
      ? 'Rename them, or give the file to --log if it is a log'
      : `Name yours with ${flags}${orData}`;
    throw new NotExamples(
      `no ${missing.at(-1)} ${noun}. Expected the ${noun}${source.labelled ? 's' : ''} ${expected}; ` +
        `found ${quoteAll(header) || 'none'}. ${advice}.`,
      { file: source.file, line: lineNumber(line) },
    );
  }

  function choose(role: Role): number {
    const [best, next] = candidates(header, role, source);
    if (next === undefined) return best;
    if (normalName(header[best]) === normalName(header[next])) {
      throw problem(
        source,
        line,
        `two ${noun}s are called ${quote(header[best])}. Give the number of one to --${role}-column.`,
      );
    }
    warn(
      source,
      line,
      `the ${role}s are taken from ${quote(header[best])}, not ${quote(header[next])}. --${role}-column changes that.`,
    );
    return best;
  }

  return distinct({ text: choose('text'), label: source.labelled ? choose('label') : -1 });
}

/** The columns of rows that have no names: text, label, unless the options number them. */
export function unnamedColumns(source: Source): Columns {
  const [text, label] = (['text', 'label'] as const).map((role) => {
    const position = givenPosition(role, source);
    const given = source[`${role}Column`];
    if (given === undefined || position !== undefined) return position;
    throw problem(source, undefined, `with no header, --${role}-column takes a number from 1; got ${quote(given)}.`);
  });
  return distinct({
    text: text ?? (label === 0 ? 1 : 0),
    label: source.labelled ? (label ?? (text === 1 ? 0 : 1)) : -1,
  });
}

/** Whether the user has said where the cells are, so that a row without names may have more than two. */
export function hasGivenColumns({ textColumn, labelColumn }: ReadOptions): boolean {
  return textColumn !== undefined || labelColumn !== undefined;
}

function distinct(columns: Columns): Columns {
  if (columns.text === columns.label) throw new InputError('--text-column and --label-column name the same column.');
  return columns;
}

/** Whether these strings name both columns. A column given by number proves nothing, so its usual names are tried. */
export function isHeader(names: readonly string[], source: Source): boolean {
  const byName = (given?: string): string | undefined => (/^\s*\d+\s*$/.test(given ?? '') ? undefined : given);
  const options = { textColumn: byName(source.textColumn), labelColumn: byName(source.labelColumn) };
  return candidates(names, 'text', options).length > 0 && candidates(names, 'label', options).length > 0;
}

export const USUAL_TEXT_NAMES: readonly string[] = USUAL_NAMES.text;

/** Makes the reader of what a row's other columns say: that it is for testing, and its language where one is asked for. */
export function otherColumns(
  header: readonly string[],
  columns: Columns,
  source: Source,
): (row: FileRow, cell: (index: number) => string, width?: number) => FileRow {
  if (!source.labelled) return (row) => row;
  const names = header.map(normalName);
  const find = (...wanted: string[]): number =>
    names.findIndex((name, index) => wanted.includes(name) && index !== columns.text && index !== columns.label);
  const split = find('split', 'dataset', 'set', 'subset', 'partition');
  const origin = find('origin');
  const language = source.language === undefined ? -1 : find('language', 'lang', 'locale');
  // A sheet's texts are users' messages, whose brackets are no markup.
  const isSheet = names.includes('suggested') || names.includes('picked');
  const keys = source.sheet ? distinctNames(names) : [];
  return (row, cell, width = names.length) => {
    if (split >= 0) row.test ||= /^test(ing)?$/i.test(cell(split));
    if (language >= 0) row.language = cell(language);
    if (origin >= 0 && /^written$/i.test(cell(origin))) row.written = true;
    if (isSheet) row.literal = true;
    if (!source.sheet) return row;
    const cells = Array.from({ length: Math.max(width, names.length) }, (_, index) => [
      keys[index] || `column ${index + 1}`,
      cell(index),
    ]);
    return { ...row, cells: Object.fromEntries(cells.filter(([, value], index) => keys[index] || value)) };
  };
}

/** A second "note" becomes "note 2". */
function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  const lastNumber = new Map<string, number>();
  return names.map((name) => {
    let own = name;
    while (name && taken.has(own)) {
      lastNumber.set(name, (lastNumber.get(name) ?? 1) + 1);
      own = `${name} ${lastNumber.get(name)}`;
    }
    taken.add(own);
    return own;
  });
}

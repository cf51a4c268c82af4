// Tables that only programs read and write, such as the bench's results.
import { TableParser } from './table/table-parser.ts';

/** Cells as they are, for a table that holds no user's text. */
export async function writeCsv(rows: unknown[][], delimiter = ',', quoteColumns = false): Promise<string> {
  const { writeToString } = await import('@fast-csv/format');
  return writeToString(rows, { delimiter, quoteColumns, includeEndRowDelimiter: true });
}

/** The rows of a table that a program wrote, by its header. Nothing is detected, as it is for users' files. */
export function parseRecords<Fields = Record<string, string>>(text: string, delimiter = ','): Fields[] {
  const lines = text.split(/\r\n?|\n/).map((content, index) => ({ content, line: index + 1 }));
  const parser = new TableParser({ delimiter, bareQuotes: false }, { file: '' });
  const [header, ...rows] = parser.parse(lines, { last: true });
  return rows.map(
    ({ cells }) => Object.fromEntries(header.cells.map((name, index) => [name, cells[index] ?? ''])) as Fields,
  );
}

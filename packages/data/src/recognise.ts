import { basename, extname } from 'node:path';
import { decoderFor } from './decode.ts';

/** The start of a file, from which its format is known. */
export interface Head {
  name: string;
  /** In lower case, with its dot. */
  extension: string;
  /** With LF for every line end. */
  text: string;
  /** The first few that are not blank, trimmed. */
  lines: string[];
  /** Its value, if it is whole and is JSON. */
  readonly json: unknown;
}

export function headOf(file: string, start: Uint8Array): Head {
  const text = decoderFor(start, { fatal: false }).decode(start).replace(/\r\n?/g, '\n');
  let parsed: unknown;
  return {
    name: basename(file),
    extension: extname(file).toLowerCase(),
    text,
    lines: text
      .trimStart()
      .split(/\n+/, 50)
      .map((line) => line.trim())
      .filter(Boolean),
    get json() {
      parsed ??= tryParse(text);
      return parsed;
    },
  };
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function tryParse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export const JSON_START = /^\s*(\{\s*"[^"\n]*"\s*:|\[\s*(\{\s*"|\[\s*"))/;

/** The line of dashes under a header. */
export const MARKDOWN_RULE = /^(?=.*\|)(?=.*-)[-:| \t]+$/;

/** A table in a quoted cell of a CSV file does not count, nor do dashes below other rows. */
export function isMarkdownTable({ extension, text }: Head): boolean {
  const lines = text.split('\n');
  const header = lines.findIndex((line) => line.includes('|'));
  if (extension === '.md') return lines.some((line) => MARKDOWN_RULE.test(line));
  const isQuoted =
    lines
      .slice(0, header + 1)
      .join()
      .split('"').length %
      2 ===
    0;
  return !isQuoted && MARKDOWN_RULE.test(lines.slice(header + 1).find((line) => line.trim()) ?? '');
}

/** Several tools give JSON Lines the extension .json. */
export function isJsonLines({ lines }: Head): boolean {
  return lines.length > 1 && typeof tryParse(lines[0]) === 'object';
}

/** A record with a text on each line, as the server logs them. Even the first may be torn. */
export function isLog({ extension, lines: [first = '', second = ''] }: Head): boolean {
  const hasText = (record: unknown): boolean => isObject(record) && typeof record.text === 'string';
  const opening = '{"time":"';
  const record = tryParse(first);
  if (record !== undefined) return hasText(record);
  if (first.startsWith(opening) && extension !== '.json') return true;
  return opening.startsWith(first.slice(0, opening.length)) && second.startsWith(opening) && hasText(tryParse(second));
}

/** A README may show such a heading too, but in a block of code. */
export function isRasaMarkdown({ text, lines: [first = ''] }: Head): boolean {
  return /^(#|<!--)/.test(first) && /^[ \t]*##[ \t]*intent[ \t]*:/im.test(text.split('```', 1)[0]);
}

export function isLu({ extension, text, lines: [first = ''] }: Head): boolean {
  return extension === '.lu' || (/^[#>@]/.test(first) && /^> *!#|^#+ .*\n+[ \t]*[-*+] /m.test(text));
}

export function isRasaYaml({ text, lines: [first = ''] }: Head): boolean {
  return /^(#|---|\w+:)/.test(first) && /^nlu: *\n(?: *(?:#.*)?\n){0,99} *- /m.test(text);
}

export const PART_OF_EXPORT = 'this is one part of an export, and means little alone. Give the whole folder or zip.';

/** What to do with a kind of file that people bring and that is not read. */
export function adviceAgainst(head: Head, start: Buffer, mayBePlain: boolean): string | undefined {
  const { extension, text, name } = head;
  const magic = start.toString('hex', 0, 4);
  if (magic === 'd0cf11e0' || (extension === '.xlsx' && text.startsWith('PK') && magic !== '504b0304'))
    return 'this workbook is in an old format, damaged or locked. Save the sheet as .xlsx or as "CSV UTF-8".';
  if (magic.startsWith('1f8b') || magic === '377abcaf' || text.startsWith('Rar!\x1a'))
    return 'of archives, only zip is read. Unpack this one, and give what it holds.';
  if (magic === '50415231' && extension === '.parquet') return 'Parquet is not read. Save the table as CSV.';
  if (mayBePlain) return undefined;
  if (name === 'seq.in') return PART_OF_EXPORT;
  // They have headings and lists, as .lu has, but their lists have two levels.
  if (extension === '.md' && /^## .*\n+\* .*\n[ \t]+- /m.test(text) && !isRasaMarkdown(head))
    return "these are Rasa's stories, which hold no examples. Give its NLU data.";
  if (text.startsWith('```') && extension !== '.md')
    return 'this is wrapped in a block of code. Delete the lines that start with ```.';
  if (extension === '.blob') return 'this form of export is not read. Export the agent again, as "JSON package".';
  if (/^\s*<(!doctype html|html)/i.test(text))
    return 'this is a web page, not the file that it shows. Download the raw file.';
  return undefined;
}

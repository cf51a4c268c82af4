import { basename, extname } from 'node:path';
import { encodingOf } from './decode.ts';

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
  const text = new TextDecoder(encodingOf(start)).decode(start).replace(/\r\n?/g, '\n');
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

/** A crash, or a copy of a log's end, may have torn the first line at either end. */
export function isServerLog({ lines }: Head): boolean {
  const isOurs = (line: string): boolean => /^\{"time":".*"bestGuess":.*"oodScore":/s.test(line);
  const [first = '', second = ''] = lines;
  if (isOurs(first) || (isOurs(second) && tryParse(first) === undefined)) return true;
  return /"oodScore":.*\}$/s.test(first) && second.startsWith('{"time":"');
}

/** A record on each line, whatever its keys, of which the first may be torn. A plain log's users send few such texts. */
export function isLog({ extension, lines }: Head): boolean {
  const [first = '', second = ''] = lines;
  const record = tryParse(first);
  if (isObject(record) && typeof record.text === 'string') return true;
  if (first.startsWith('{"time":"') && extension !== '.json') return true;
  const records = lines.filter((line) => line.startsWith('{') && isObject(tryParse(line)));
  const mayBeTorn = /^\{|\}$/.test(first) && first !== '{' && records[0] === second;
  return (records[0] === first ? lines.length > 1 : mayBeTorn) && records.length * 2 >= lines.length;
}

/** Whole, or else too long for its head and laid out as no message is. */
export function isJsonDocument(head: Head): boolean {
  return (
    head.extension === '.json' || typeof head.json === 'object' || /^[[{]{1,2}$|^\[\{".{1000}/s.test(head.lines[0])
  );
}

/** What a column of messages tends to be called. */
const NAMES_TEXTS = /^(text|sentence|utterance|query|example|message|msg|body|content|question|input|prompt)$/i;
/** A header may stand under a title. */
const TITLE_LINES = 3;

/** Whether a file that might be plain lines starts with a header, and goes on in its columns. */
export function hasTableHeader({ lines }: Head): boolean {
  if (/^"?text"?$/i.test(lines[0] ?? '') && lines.length > 1) return true;
  return lines.slice(0, TITLE_LINES + 1).some((line, index) =>
    ['\t', ',', ';', '|'].some((delimiter) => {
      const names = line.split(delimiter).map((name) => name.replaceAll('"', '').trim());
      const below = lines.slice(index + 1);
      const isHeader = names.length > 1 && names.some((name) => NAMES_TEXTS.test(name));
      // Nobody types a tab into a message.
      return (
        isHeader && (delimiter === '\t' || below.filter((row) => row.includes(delimiter)).length * 2 > below.length)
      );
    }),
  );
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

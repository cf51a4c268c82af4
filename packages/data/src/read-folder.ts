import { resolve } from 'node:path';
import { InputError } from '@ood/core/errors';
import { counted } from '@ood/core/tally';
import { NotExamples } from './columns.ts';
import { FOLDER_FORMATS, type FolderFormat } from './folder-formats.ts';
import { type Folder, type Input, peek } from './input.ts';
import { MAX_MARKUP_MB } from './limits.ts';
import { problem, quoteAll, warn } from './messages.ts';
import { type Head, headOf } from './recognise.ts';
import type { Batches, ReadFile, Source } from './row.ts';

/** Files that may well hold examples. */
const DATA = /\.(csv|tsv|xlsx|parquet|json|jsonl|ndjson|txt|zip)$/i;
/** Paths such as test.csv, nlu_dev.csv and Rasa's results/, whose rows are not meant for training. */
const HELD_BACK = /(^|[/_. -])(tests?|testing|dev|val|valid|validation|results)[/_. -]/i;
const MOST_NAMED = 40;

type File = [path: string, input: Input];

/** The rows of the first format that a folder or a zip has, or of its only file of data. The other files are named. */
export async function* readFolder(folder: Folder, source: Source, readFile: ReadFile): Batches {
  const { zip } = source;
  const sorted = [...folder].sort(([a], [b]) => (a < b ? -1 : 1));

  async function accountForOthers(isRead: (path: string) => boolean): Promise<void> {
    const others = sorted.filter(([path, { file }]) => !isRead(path) && !source.named?.has(resolve(file)));
    if (others.length === 0) return;
    // Such a file may be more examples or may be the tests, and either guess does harm.
    const doubtful: string[] = [];
    for (const file of source.labelled && source.purpose !== 'test' && !source.format ? others : [])
      if (!HELD_BACK.test(file[0]) && (await holdsExamples(file, source, readFile))) doubtful.push(file[0]);
    if (doubtful.length > 0) {
      const advice = `To read them, ${zip ? 'unpack it and ' : ''}name each file after the folder. To leave them out, move them.`;
      throw problem(source, undefined, `there are examples in another format too, in ${quoteAll(doubtful)}. ${advice}`);
    }
    const skipped = others.map(([path]) => path).sort((a, b) => Number(DATA.test(b)) - Number(DATA.test(a)));
    const advice = `To read one, ${zip ? 'unpack it and ' : ''}name it too.`;
    warn(source, undefined, `skipped ${counted(skipped.length, 'file')}: ${quoteAll(skipped, MOST_NAMED)}. ${advice}`);
  }

  async function* readEach(files: File[]): Batches {
    const read = new Set(files.map(([path]) => path));
    await accountForOthers((path) => read.has(path));
    for (const [, input] of files) yield* readFile(input, source);
  }

  for (const format of FOLDER_FORMATS.filter((format) => isAllowed(format, source))) {
    const files = sorted.filter(([path]) => format.path.test(path));
    if ('holds' in format) {
      const holding: File[] = [];
      for (const file of files) if (format.holds(await wholeHead(file[1]), source)) holding.push(file);
      if (holding.length > 0) return yield* readEach(holding);
    } else if (files.length > 0) {
      const opened = new Set<string>();
      const watched = (path: string, input: Input): Input => ({
        ...input,
        bytes() {
          opened.add(path);
          return input.bytes();
        },
      });
      yield* (await format.load()).read(new Map(sorted.map(([path, input]) => [path, watched(path, input)])), source);
      return accountForOthers((path) => opened.has(path) || format.parts.test(path));
    }
  }

  const data = sorted.filter(([path]) => DATA.test(path) || sorted.length === 1);
  if (data.length === 1) return yield* readEach(data);
  const found = (data.length > 0 ? data : sorted).map(([path]) => path);
  throw problem(
    source,
    undefined,
    found.length === 0
      ? 'there is no file in it.'
      : `this holds no export that is known, but ${quoteAll(found)}. ${zip ? 'Unpack it, and name' : 'Name'} the files of examples one by one.`,
  );
}

function isAllowed({ name }: FolderFormat, { format }: Source): boolean {
  // The products that export one JSON file have no folder format of their own.
  return !format || name === (FOLDER_FORMATS.some((own) => own.name === format) ? format : 'json');
}

async function holdsExamples([path, input]: File, source: Source, readFile: ReadFile): Promise<boolean> {
  const format = FOLDER_FORMATS.find((format) => 'holds' in format && format.path.test(path));
  if (format && 'holds' in format) {
    const head = await wholeHead(input);
    // Any object of lists would pass for examples, so of JSON only exports and lists of records count.
    if (!format.holds(head, source) && !Array.isArray(head.json)) return false;
  } else if (!DATA.test(path) || /\.zip$/i.test(path)) return false;
  try {
    for await (const rows of readFile(input, { ...source, visited: new Set(), onWarning() {} }))
      for (const { text, label } of rows) if (text && label) return true;
    return false;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A table that has the columns and a slip further down is still one of examples.
    return /\.([ct]sv|xlsx)$/i.test(path) && !(error instanceof NotExamples);
  }
}

async function wholeHead(input: Input): Promise<Head> {
  const { start, close } = await peek(input, MAX_MARKUP_MB * 2 ** 20);
  await close();
  return headOf(input.file, start);
}

import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@ood/core/errors';
import { FOLDER_FORMATS } from './formats.ts';
import { type Folder, fileInput, type Input, peek } from './input.ts';
import { MAX_MARKUP_MB } from './limits.ts';
import { counted, problem, quoteAll, warn } from './messages.ts';
import { openFile } from './read-rows.ts';
import { type Head, headOf } from './recognise.ts';
import type { Batches, Source } from './row.ts';

/** Files that may well hold examples. */
const DATA = /\.(csv|tsv|xlsx|json|jsonl|ndjson|txt|zip)$/i;
const MOST_NAMED = 40;

/** What tools and systems leave among a user's files. */
export function isClutter(name: string): boolean {
  return name.startsWith('.') || name.startsWith('~$') || name === 'node_modules' || name === '__MACOSX';
}

export async function listFolder(root: string): Promise<Folder> {
  const files = new Map<string, Input>();
  async function add(prefix: string): Promise<void> {
    for (const entry of await readdir(join(root, prefix), { withFileTypes: true })) {
      if (isClutter(entry.name)) continue;
      const path = prefix + entry.name;
      if (entry.isDirectory()) await add(`${path}/`);
      else files.set(path, fileInput(join(root, path)));
    }
  }
  await add('').catch((cause) => Promise.reject(InputError.fromFile(root, cause)));
  return files;
}

/** The rows of the first format that a folder or a zip has, or of its only file of data. The other files are named. */
export async function* readFolder(folder: Folder, source: Source): Batches {
  const { zipped } = source;
  const sorted = [...folder].sort(([a], [b]) => (a < b ? -1 : 1));
  const paths = sorted.map(([path]) => path);

  function nameSkipped(isRead: (path: string) => boolean): void {
    const skipped = paths.filter((path) => !isRead(path));
    if (skipped.length === 0) return;
    skipped.sort((a, b) => Number(DATA.test(b)) - Number(DATA.test(a)));
    const advice = `To read one, ${zipped ? 'unpack it and ' : ''}name it too.`;
    warn(source, undefined, `skipped ${counted(skipped.length, 'file')}: ${quoteAll(skipped, MOST_NAMED)}. ${advice}`);
  }

  async function* readEach(files: [string, Input][]): Batches {
    const read = new Set(files.map(([path]) => path));
    nameSkipped((path) => read.has(path));
    for (const [, input] of files) yield* (await openFile(input, source)).batches;
  }

  for (const format of FOLDER_FORMATS) {
    const files = sorted.filter(([path]) => format.path.test(path));
    if ('holds' in format) {
      const holding: [string, Input][] = [];
      for (const file of files) if (format.holds(await wholeHead(file[1]))) holding.push(file);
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
      return nameSkipped((path) => opened.has(path) || format.parts.test(path));
    }
  }

  const data = sorted.filter(([path]) => DATA.test(path) || paths.length === 1);
  if (data.length === 1) return yield* readEach(data);
  const found = data.length > 0 ? data.map(([path]) => path) : paths;
  throw problem(
    source,
    undefined,
    found.length === 0
      ? 'there is no file in it.'
      : `this holds no export that is known, but ${quoteAll(found)}. ${zipped ? 'Unpack it, and name' : 'Name'} the files of examples one by one.`,
  );
}

async function wholeHead(input: Input): Promise<Head> {
  const { start, close } = await peek(input, MAX_MARKUP_MB * 2 ** 20);
  await close();
  return headOf(input.file, start);
}

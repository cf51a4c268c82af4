import { stat } from 'node:fs/promises';
import { InputError } from '@ood/core/errors';
import { adviceAgainst } from './advice-against.ts';
import { FILE_FORMATS, type FileFormat, ZIP } from './formats.ts';
import { fileInput, type Input, peek } from './input.ts';
import { JSON_FORMATS } from './json/json-formats.ts';
import { problem, quote } from './messages.ts';
import { type Head, headOf } from './recognise.ts';
import type { Batches, Source } from './row.ts';

const HEAD_BYTES = 2 ** 16;

export interface Opened {
  batches: Batches;
  /** Whether the texts can be given as they arrive. Otherwise they must be gathered, to be chosen among. */
  streams: boolean;
}

/** The rows of a file, a folder or a zip. */
export async function openPath(settings: Source): Promise<Opened> {
  const source = { ...settings, visited: new Set<string>() };
  if (source.format !== undefined) await checkFormatName(source.format);
  const found = await stat(source.file).catch((cause) => Promise.reject(InputError.fromFile(source.file, cause)));
  if (!found.isDirectory()) return openFile(fileInput(source.file, found.size), source);
  const { readFolder } = await import('./read-folder.ts');
  const { listFolder } = await import('./list-folder.ts');
  return { batches: readFolder(await listFolder(source.file), source, readFile), streams: false };
}

async function* readFile(input: Input, source: Source): Batches {
  yield* (await openFile(input, source)).batches;
}

async function openFile(input: Input, settings: Source): Promise<Opened> {
  const source = { ...settings, file: input.file };
  // Texts from a pipe are answered as they come, so they cannot wait for a full head.
  const peeked = await peek(input, source.labelled ? HEAD_BYTES : 1);
  const head = headOf(input.file, peeked.start);
  const format = formatOf(head, source);

  async function* read(): Batches {
    try {
      if (!format) throw problem(source, undefined, `--format ${source.format} is for a folder or a zip. Give that.`);
      const advice = adviceAgainst(head, peeked.start, format.name === 'lines' || source.format !== undefined);
      if (advice) throw problem(source, undefined, advice);
      yield* (await format.load()).read(peeked, source, readFile);
    } finally {
      await peeked.close();
    }
  }

  return { batches: read(), streams: format?.streams ?? false };
}

function formatOf(head: Head, { labelled, textColumn, format }: Source): FileFormat | undefined {
  if (ZIP.is(head)) return ZIP;
  if (format !== undefined) {
    const wanted = JSON_FORMATS.some(({ name }) => name === format) ? 'json' : format;
    return FILE_FORMATS.find(({ name }) => name === wanted);
  }
  const mayBePlain = !labelled && textColumn === undefined;
  return FILE_FORMATS.find(({ is, proof }) => is(head) && (!mayBePlain || !proof || proof(head)));
}

async function checkFormatName(format: string): Promise<void> {
  const { FOLDER_FORMATS } = await import('./folder-formats.ts');
  const all = [...FILE_FORMATS, ...JSON_FORMATS, ...FOLDER_FORMATS].filter((known) => known !== ZIP);
  const names = [...new Set(all.map(({ name }) => name))].sort();
  if (!names.includes(format))
    throw new InputError(
      `There is no format ${quote(format)}. Leave --format out, or give one of ${names.join(', ')}.`,
    );
}

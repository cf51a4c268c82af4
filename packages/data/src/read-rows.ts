import { stat } from 'node:fs/promises';
import { InputError } from '@ood/core/errors';
import { notUtf8 } from './decode.ts';
import { FILE_FORMATS, type FileFormat } from './formats.ts';
import { fileInput, type Input, peek } from './input.ts';
import { problem } from './messages.ts';
import { adviceAgainst, type Head, headOf } from './recognise.ts';
import type { Batches, Source } from './row.ts';

const HEAD_BYTES = 2 ** 16;

export interface Opened {
  batches: Batches;
  /** Whether the texts can be given as they arrive. Otherwise they must be gathered, to be chosen among. */
  streams: boolean;
}

/** The rows of a file, a folder or a zip. */
export async function openPath(source: Source): Promise<Opened> {
  const found = await stat(source.file).catch((cause) => Promise.reject(InputError.fromFile(source.file, cause)));
  if (!found.isDirectory()) return openFile(fileInput(source.file, found.size), source);
  const { listFolder, readFolder } = await import('./read-folder.ts');
  return { batches: readFolder(await listFolder(source.file), source), streams: false };
}

export async function openFile(input: Input, settings: Source): Promise<Opened> {
  const source = { ...settings, file: input.file };
  // Texts from a pipe are answered as they come, so they cannot wait for a full head.
  const peeked = await peek(input, source.labelled ? HEAD_BYTES : 1);
  const head = headOf(input.file, peeked.start);
  const format = formatOf(head, source);

  async function* read(): Batches {
    try {
      const advice = adviceAgainst(head, peeked.start, format === PLAIN_LINES);
      if (advice) throw problem(source, undefined, advice);
      // Without its byte-order mark, UTF-16 passes for UTF-8 with a zero beside each letter.
      if (/^\0{0,3}([^\0]\0{1,3}){3}/.test(head.text)) throw notUtf8(source.file, 1);
      yield* (await format.load()).read(peeked, source);
    } finally {
      await peeked.close();
    }
  }

  return { batches: read(), streams: format.streams ?? false };
}

const PLAIN_LINES: FileFormat = { is: () => true, load: () => import('./formats/plain-lines.ts'), streams: true };

function formatOf(head: Head, { labelled, textColumn }: Source): FileFormat {
  const mayBePlain = !labelled && textColumn === undefined;
  const fits = ({ is, onlyAs }: FileFormat): boolean =>
    (!mayBePlain || !onlyAs || onlyAs.test(head.extension)) && is(head);
  return FILE_FORMATS.find(fits) ?? PLAIN_LINES;
}

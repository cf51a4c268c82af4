import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { InputError } from '@ood/core/errors';
import { type Entry, fromBufferPromise, type ZipFile } from 'yauzl';
import { bytesUpTo, type Folder, type Input } from '../input.ts';
import { MAX_ZIP_FILES, MAX_ZIP_MB, pastLimit } from '../limits.ts';
import { isClutter } from '../list-folder.ts';
import { problem } from '../messages.ts';
import { readFolder } from '../read-folder.ts';
import type { Batches, ReadFile, Source } from '../row.ts';

const WORKBOOK = /\.(xls[xmb]|ods|numbers)$/i;
/** What the library says of a sound zip that other programs open. A new copy would be the same. */
const NOT_DAMAGE = /^(unsupported compression|strong encryption|absolute path|invalid relative path)/;

/** A zip, as the folder that it holds. A workbook is a zip too. Nothing is written to a disk. */
export async function* read(input: Input, source: Source, readFile: ReadFile): Batches {
  const folder = await listZip(input);
  if (folder.has('xl/workbook.xml')) return yield* (await import('./xlsx.ts')).read(folder, source);
  if (['content.xml', 'xl/workbook.bin', 'Index/Document.iwa', 'word/document.xml'].some((path) => folder.has(path)))
    throw problem(source, undefined, 'of documents, only .xlsx is read. Save the table as that, or as "CSV UTF-8".');
  // A zip can be made to hold itself.
  if (source.zip) throw problem(source, undefined, 'this is a zip in a zip. Unpack the outer one.');
  yield* readFolder(folder, { ...source, zip: folder }, readFile);
}

async function listZip(input: Input): Promise<Folder> {
  const advice = WORKBOOK.test(input.file) ? 'Save the sheet as "CSV UTF-8".' : 'Unpack it, and give the folder.';
  const packed = await buffer(bytesUpTo(input, MAX_ZIP_MB, advice));
  const files = new Map<string, Input>();
  try {
    const zip = await fromBufferPromise(packed);
    if (zip.entryCount > MAX_ZIP_FILES) throw pastLimit(input, undefined, MAX_ZIP_FILES, 'files', advice);
    // The stated sizes can be trusted, since the library stops a file that outgrows its own.
    let unpacked = 0;
    for await (const entry of zip.eachEntry()) {
      const path = entry.fileName.replace(/^\.\//, '');
      if (path.endsWith('/') || path.split('/').some(isClutter)) continue;
      if (entry.isEncrypted()) throw problem(input, undefined, `this zip has a password. ${advice}`);
      if (files.has(path)) throw problem(input, undefined, `this zip holds ${JSON.stringify(path)} twice. ${advice}`);
      unpacked += entry.uncompressedSize;
      if (unpacked > MAX_ZIP_MB * 2 ** 20) throw pastLimit(input, undefined, MAX_ZIP_MB, 'MB when unpacked', advice);
      const file = `${input.file}/${path}`;
      files.set(path, { file, size: entry.uncompressedSize, bytes: () => unpack(zip, entry, file, advice) });
    }
  } catch (error) {
    throw asRefusal(error, input.file, advice);
  }
  return files;
}

async function* unpack(zip: ZipFile, entry: Entry, file: string, advice: string): AsyncGenerator<Uint8Array> {
  try {
    let checksum = 0;
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error('wrong checksum');
  } catch (error) {
    throw asRefusal(error, file, advice);
  }
}

function asRefusal(cause: unknown, file: string, advice: string): InputError {
  if (cause instanceof InputError) return cause;
  const reason = (cause as Error).message.split('. ')[0];
  if (NOT_DAMAGE.test(reason))
    return new InputError(`this kind of zip is not read (${reason}). ${advice}`, { file, cause });
  return new InputError(`this is damaged or cut short (${reason}). Export or download it again.`, { file, cause });
}

import { InputError, OodError } from '@ood/core/errors';
import type { ModelData } from '../model/model-data.ts';
import { decodeBody, encodeBody } from './body.ts';
import { findFault } from './check-model.ts';

const FORMAT_VERSION = 3;
/** "OOD", among bytes that show a transfer in text mode, as PNG's do. */
const MAGIC = [0x89, 0x4f, 0x4f, 0x44, 0x0d, 0x0a, 0x1a, 0x0a];
/** After the magic: the version (4 bytes), the body's length (8) and its SHA-256 (32). The body is CBOR. */
const [VERSION_AT, LENGTH_AT, CHECKSUM_AT] = [8, 12, 20];
export const HEADER_BYTES = 52;

export type ModelBytes = Uint8Array | ArrayBuffer;

export const isModelBytes = (value: unknown): value is ModelBytes =>
  ArrayBuffer.isView(value) || Object.prototype.toString.call(value) === '[object ArrayBuffer]';

/** By its name alone, so that a model that was damaged on its way is still known for one. */
export const startsAsModel = (start: Uint8Array): boolean => MAGIC.slice(0, 4).every((byte, at) => byte === start[at]);

async function checksum(body: Uint8Array): Promise<Uint8Array> {
  if (!crypto.subtle) throw new OodError('A browser can check a model only on a page from https: or localhost.');
  return new Uint8Array(await crypto.subtle.digest('SHA-256', body as Uint8Array<ArrayBuffer>));
}

export async function encodeModel(data: ModelData): Promise<Uint8Array> {
  const body = await encodeBody(data);
  const bytes = new Uint8Array(HEADER_BYTES + body.length);
  const view = new DataView(bytes.buffer);
  bytes.set(MAGIC);
  view.setUint32(VERSION_AT, FORMAT_VERSION, true);
  view.setBigUint64(LENGTH_AT, BigInt(body.length), true);
  bytes.set(await checksum(body), CHECKSUM_AT);
  bytes.set(body, HEADER_BYTES);
  return bytes;
}

/** The model in today's format, and checked. `file` is named in errors. */
export async function decodeModel(source: ModelBytes, file?: string): Promise<ModelData> {
  // Web Crypto refuses shared memory, and slicing a Node Buffer would share where a Uint8Array copies.
  const bytes =
    ArrayBuffer.isView(source) && source.buffer instanceof ArrayBuffer
      ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
      : new Uint8Array(source);
  const version = checkHeader(bytes.subarray(0, HEADER_BYTES), bytes.length, file);
  const body = bytes.subarray(HEADER_BYTES);
  if ((await checksum(body)).some((byte, at) => byte !== bytes[CHECKSUM_AT + at]))
    throw new InputError('the model file is damaged: its checksum does not match. Copy or train it again.', { file });
  let data: unknown;
  try {
    data = await decodeBody(body);
    if (version === 1 || version === 2) data = await (await import('./migrate.ts')).migrate(data, version);
  } catch (cause) {
    throw new InputError('the model file is damaged: its body cannot be read. Train it again.', { file, cause });
  }
  const fault = findFault(data);
  if (fault) throw new InputError(`the model file is damaged: ${fault} Train it again.`, { file });
  return data as ModelData;
}

/** Refuses, from its first bytes and its size alone, a file that is foreign, newer or cut off. Gives its format. */
export function checkHeader(header: Uint8Array, size: number, file?: string): number {
  const refuse = (reason: string): never => {
    throw new InputError(reason, { file });
  };
  if (size === 0) refuse('the file is empty, and so not an ood model.');
  if (header.subarray(0, MAGIC.length).some((byte, at) => byte !== MAGIC[at]))
    refuse('not an ood model file. Make one with "ood train".');
  if (header.length < HEADER_BYTES) refuse(`the model file is truncated: it has only ${size} bytes.`);
  const view = new DataView(header.buffer, header.byteOffset);
  const version = view.getUint32(VERSION_AT, true);
  if (version > FORMAT_VERSION) {
    refuse(
      `the model is from a newer ood: its format is ${version}, and this version reads up to ${FORMAT_VERSION}. Upgrade ood.`,
    );
  }
  const expected = HEADER_BYTES + Number(view.getBigUint64(LENGTH_AT, true));
  if (size < expected)
    refuse(`the model file is truncated: it has ${size} of ${expected} bytes. Copy or train it again.`);
  if (size > expected || version === 0)
    refuse('the model file is damaged: its header does not fit it. Copy or train it again.');
  return version;
}

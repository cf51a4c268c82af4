import { createHash } from 'node:crypto';
import { type FileHandle, mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '@ood/core';
import { decode, encode } from 'cborg/extended';
import writeFileAtomic from 'write-file-atomic';
import type { Rule, Thresholds } from './decide.ts';

/** All that a model is. Changing its shape, or that of a built-in method's state, needs a new FORMAT_VERSION. */
export interface ModelData extends Thresholds {
  method: string;
  options: Record<string, unknown>;
  labels: string[];
  rule: Rule;
  /** The scores of the calibration texts, in ascending order. */
  calibration: Float64Array;
  state: unknown;
}

const FORMAT_VERSION = 1;
/** As PNG's does, it shows a transfer in text mode. */
const MAGIC = Buffer.from('\x89OOD\r\n\x1a\n', 'latin1');
/** After the magic: the version (4 bytes), the body's length (8) and its SHA-256 (32). The body is CBOR. */
const [VERSION_AT, LENGTH_AT, CHECKSUM_AT, HEADER_BYTES] = [8, 12, 20, 52];

const checksum = (body: Uint8Array): Buffer => createHash('sha256').update(body).digest();

export async function writeModelFile(file: string, data: ModelData): Promise<void> {
  const body = encode(data);
  const header = Buffer.alloc(HEADER_BYTES);
  MAGIC.copy(header);
  header.writeUInt32LE(FORMAT_VERSION, VERSION_AT);
  header.writeBigUInt64LE(BigInt(body.length), LENGTH_AT);
  checksum(body).copy(header, CHECKSUM_AT);
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFileAtomic(file, Buffer.concat([header, body]));
  } catch (error) {
    throw InputError.fromFile(file, error);
  }
}

export async function readModelFile(file: string): Promise<ModelData> {
  let handle: FileHandle | undefined;
  try {
    handle = await open(file);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(HEADER_BYTES));
    const header = buffer.subarray(0, bytesRead);
    checkHeader(header, (await handle.stat()).size, file);
    const body = await handle.readFile();
    if (!checksum(body).equals(header.subarray(CHECKSUM_AT))) {
      throw new InputError('the model file is damaged: its checksum does not match. Copy or train it again.', { file });
    }
    return decode(body) as ModelData;
  } catch (error) {
    throw error instanceof InputError ? error : InputError.fromFile(file, error);
  } finally {
    await handle?.close();
  }
}

function checkHeader(header: Buffer, size: number, file: string): void {
  const refuse = (reason: string): never => {
    throw new InputError(reason, { file });
  };
  const start = header.subarray(0, MAGIC.length);
  if (size === 0) refuse('the file is empty, and so not an ood model.');
  if (!start.equals(MAGIC.subarray(0, start.length))) refuse('not an ood model file. Make one with "ood train".');
  if (header.length < HEADER_BYTES) refuse(`the model file is truncated: it has only ${size} bytes.`);
  const version = header.readUInt32LE(VERSION_AT);
  if (version > FORMAT_VERSION) {
    refuse(
      `the model is from a newer ood: its format is ${version}, and this version reads up to ${FORMAT_VERSION}. Upgrade ood.`,
    );
  }
  const expected = HEADER_BYTES + Number(header.readBigUInt64LE(LENGTH_AT));
  if (size < expected)
    refuse(`the model file is truncated: it has ${size} of ${expected} bytes. Copy or train it again.`);
}

// The format: 8 bytes that give the header's length, a JSON header that places each tensor, and then their bytes.
import { type FileHandle, open } from 'node:fs/promises';
import { InputError } from '@ood/core/errors';
import { z } from 'zod';

export interface NamedTensors {
  has(name: string): boolean;
  /** A tensor's values, as 32-bit floats. It must be there, and have this shape. */
  read(name: string, shape: readonly number[]): Promise<Float32Array>;
}

export interface Safetensors extends NamedTensors {
  names: string[];
  shapeOf(name: string): number[];
}

/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;
const count = z.number().int().nonnegative();
const headerSchema = z.record(
  z.string(),
  z.object({ dtype: z.string(), shape: z.array(count), data_offsets: z.tuple([count, count]) }),
);

type Entry = z.infer<typeof headerSchema>[string];
type Decoders = Record<string, { bytes: number; decode(buffer: ArrayBuffer): Float32Array }>;

const FLOATS: Decoders = {
  F32: { bytes: 4, decode: (buffer) => new Float32Array(buffer) },
  BF16: {
    bytes: 2,
    decode: (buffer) => new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((bits) => bits << 16).buffer),
  },
  F16: { bytes: 2, decode: (buffer) => new Float32Array(new Uint16Array(buffer)).map(fromHalf) },
};

/** A network's weights in these would need scales that we do not know. A table's need none. */
export const NUMBERS: Decoders = {
  ...FLOATS,
  F64: { bytes: 8, decode: (buffer) => new Float32Array(new Float64Array(buffer)) },
  I8: { bytes: 1, decode: (buffer) => new Float32Array(new Int8Array(buffer)) },
  I32: { bytes: 4, decode: (buffer) => new Float32Array(new Int32Array(buffer)) },
  I64: { bytes: 8, decode: (buffer) => Float32Array.from(new BigInt64Array(buffer), Number) },
};

function fromHalf(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, (bits & 1023) / 1024];
  if (exponent === 31) return fraction ? Number.NaN : sign * Infinity;
  return exponent ? (sign * (1 + fraction) * (1 << exponent)) / 32768 : (sign * fraction) / 16384;
}

/** Opens a safetensors file for the length of a call. Tensors are read one by one, so the file is never held whole. */
export async function withSafetensors<Result>(
  file: string,
  use: (tensors: Safetensors) => Promise<Result>,
  decoders: Decoders = FLOATS,
): Promise<Result> {
  const handle = await open(file).catch((error) => {
    throw InputError.fromFile(file, error);
  });
  const refuse = (problem: string): never => {
    throw new InputError(problem, { file });
  };
  try {
    const { entries, start } = await readHeader(handle, refuse);
    const entryOf = (name: string): Entry => entries.get(name) ?? refuse(`the tensor "${name}" is missing.`);
    return await use({
      names: [...entries.keys()],
      shapeOf: (name) => entryOf(name).shape,
      has: (name) => entries.has(name),
      async read(name, shape) {
        const { dtype, shape: found, data_offsets } = entryOf(name);
        if (String(found) !== String(shape)) {
          refuse(`the tensor "${name}" has the shape [${found}], and the config asks for [${shape}].`);
        }
        if (!Object.hasOwn(decoders, dtype)) {
          refuse(`the tensor "${name}" is of type ${dtype}. Supported: ${Object.keys(decoders).join(', ')}.`);
        }
        const length = shape.reduce((product, size) => product * size, decoders[dtype].bytes);
        if (data_offsets[1] - data_offsets[0] !== length)
          refuse(`the bytes of the tensor "${name}" do not fit its shape.`);
        return decoders[dtype].decode(await readBytes(handle, start + data_offsets[0], length));
      },
    });
  } finally {
    await handle.close();
  }
}

async function readHeader(
  handle: FileHandle,
  refuse: (problem: string) => never,
): Promise<{ entries: Map<string, Entry>; start: number }> {
  const { size } = await handle.stat();
  const requireBytes = (expected: number): void => {
    if (size < expected)
      refuse(`the file is cut off at ${size} of ${expected} bytes. Remove it and download it again.`);
  };
  const foreign = (): never => refuse('not a safetensors file. If it came by git, fetch it with Git LFS.');
  requireBytes(8);
  const length = Number(new DataView(await readBytes(handle, 0, 8)).getBigUint64(0, true));
  if (length > MAX_HEADER_BYTES) foreign();
  const start = 8 + length;
  requireBytes(start);
  const entries = await readBytes(handle, 8, length)
    .then((bytes) =>
      headerSchema.parse((({ __metadata__, ...rest }) => rest)(JSON.parse(Buffer.from(bytes).toString()))),
    )
    .then(Object.entries, foreign);
  requireBytes(start + entries.reduce((end, [, { data_offsets }]) => Math.max(end, data_offsets[1]), 0));
  return { entries: new Map(entries), start };
}

export async function readBytes(handle: FileHandle, position: number, length: number): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  for (let done = 0; done < length; ) {
    const { bytesRead } = await handle.read(bytes, done, Math.min(length - done, 1 << 30), position + done);
    if (bytesRead === 0) throw new InputError('A model file grew shorter while it was being read.');
    done += bytesRead;
  }
  return bytes.buffer;
}

import { createReadStream } from 'node:fs';
import { InputError } from '@ood/core/errors';

/** A file, on a disk or in a zip. */
export interface Input {
  /** What messages call it. */
  file: string;
  /** Where it is known before reading. */
  size?: number;
  bytes(): AsyncIterable<Uint8Array>;
}

/** The files of a folder or a zip, by their paths in it, which have forward slashes. */
export type Folder = ReadonlyMap<string, Input>;

export function fileInput(file: string, size?: number): Input {
  async function* bytes(): AsyncGenerator<Uint8Array> {
    try {
      yield* createReadStream(file);
    } catch (cause) {
      throw InputError.fromFile(file, cause);
    }
  }
  return { file, size, bytes };
}

export async function* bytesUpTo(input: Input, maxMb: number, advice: string): AsyncGenerator<Uint8Array> {
  function check(size: number): void {
    if (size > maxMb * 2 ** 20)
      throw new InputError(`larger than the limit of ${maxMb} MB. ${advice}`, { file: input.file });
  }

  check(input.size ?? 0);
  // A pipe states no size.
  let size = 0;
  for await (const chunk of input.bytes()) {
    size += chunk.length;
    check(size);
    yield chunk;
  }
}

/** Looks at the first bytes and loses none, since a pipe can be read only once. */
export async function peek(input: Input, least: number): Promise<Input & { start: Buffer; close(): Promise<unknown> }> {
  const chunks = input.bytes()[Symbol.asyncIterator]();
  const taken: Uint8Array[] = [];
  for (let size = 0; size < least; ) {
    const { done, value } = await chunks.next();
    if (done) break;
    taken.push(value);
    size += value.length;
  }
  const start = Buffer.concat(taken);
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  return { ...input, start, bytes, close: async () => chunks.return?.() };
}

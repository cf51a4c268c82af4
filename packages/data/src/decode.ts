import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { InputError } from '@ood/core';

/** A stream's text, piece by piece, without a byte-order mark. */
export async function* decode(chunks: AsyncIterable<string | Uint8Array>, file: string): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const chunk of chunks) {
      yield decoder.decode(typeof chunk === 'string' ? Buffer.from(chunk) : chunk, { stream: true });
    }
    yield decoder.decode();
  } catch (cause) {
    if (cause instanceof InputError) throw cause;
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw InputError.fromFile(file, cause);
    throw new InputError('this is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, "CSV UTF-8").', { file, cause });
  }
}

/** A file's text, piece by piece. A file over the limit is refused before it is read. */
export function decodeFile(file: string, maxMb: number = Number.POSITIVE_INFINITY): AsyncGenerator<string> {
  function check(bytes: number): void {
    if (bytes <= maxMb * 2 ** 20) return;
    throw new InputError(`larger than the limit of ${maxMb} MB. Split it into several files.`, { file });
  }

  async function* read(): AsyncGenerator<Uint8Array> {
    check((await stat(file)).size);
    // A pipe states no size.
    let bytes = 0;
    for await (const chunk of createReadStream(file)) {
      bytes += chunk.length;
      check(bytes);
      yield chunk;
    }
  }

  return decode(read(), file);
}

export async function decodeWholeFile(file: string, maxMb: number): Promise<string> {
  let content = '';
  for await (const piece of decodeFile(file, maxMb)) content += piece;
  return content;
}

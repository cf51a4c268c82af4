import { InputError } from '@ood/core/errors';
import { bytesUpTo, type Input } from './input.ts';
import { MAX_MARKUP_MB, SPLIT_IT, USE_A_PART } from './limits.ts';

const BYTE_ORDER_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

export const NOT_UTF8 = 'this is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, "CSV UTF-8").';

export function encodingOf(start: Uint8Array): string {
  return BYTE_ORDER_MARKS[Buffer.from(start.subarray(0, 2)).toString('hex')] ?? 'utf-8';
}

/** A stream's text, piece by piece, without a byte-order mark. Bytes that are no text are refused, unless `fatal` is off. */
export async function* decode(
  chunks: AsyncIterable<string | Uint8Array>,
  file: string,
  { fatal = true } = {},
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const chunk of chunks) {
      const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
      decoder ??= new TextDecoder(encodingOf(bytes), { fatal });
      yield decoder.decode(bytes, { stream: true });
    }
    yield decoder?.decode() ?? '';
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw new InputError(NOT_UTF8, { file, cause });
    throw cause instanceof InputError ? cause : InputError.fromFile(file, cause);
  }
}

/** A file over the limit is refused, if possible before it is read. */
export function decodeFile(input: Input, maxMb: number, options?: { fatal: boolean }): AsyncGenerator<string> {
  return decode(bytesUpTo(input, maxMb, maxMb > MAX_MARKUP_MB ? USE_A_PART : SPLIT_IT), input.file, options);
}

/** With LF for every line end. */
export async function decodeWholeFile(input: Input, maxMb: number): Promise<string> {
  let content = '';
  for await (const piece of decodeFile(input, maxMb)) content += piece;
  return content.replace(/\r\n?/g, '\n');
}

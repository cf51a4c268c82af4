import { isUtf8 } from 'node:buffer';
import { InputError } from '@ood/core/errors';
import { bytesUpTo, type Input } from './input.ts';

/** Stands for bytes that are no text. It is half of a surrogate pair, which no decoder gives. */
export const BAD_BYTES = '\ud800';

const BYTE_ORDER_MARKS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

export function decoderFor(start: Uint8Array, { fatal }: { fatal: boolean }): InstanceType<typeof TextDecoder> {
  return new TextDecoder(BYTE_ORDER_MARKS[Buffer.from(start.subarray(0, 2)).toString('hex')] ?? 'utf-8', { fatal });
}

export function notUtf8(file: string, line: number): InputError {
  return new InputError('this is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, "CSV UTF-8").', { file, line });
}

/**
 * A stream's text, piece by piece, without a byte-order mark. Bad bytes are refused with their line, or with `markBad`
 * left for the caller to judge.
 */
export async function* decode(
  chunks: AsyncIterable<string | Uint8Array>,
  file: string,
  { markBad = false } = {},
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let line = 1;
  let afterReturn = false;

  function take(bytes?: Uint8Array): string {
    if (!decoder) return '';
    let text: string;
    try {
      text = decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      if (!markBad) throw notUtf8(file, line);
      decoder = new TextDecoder(decoder.encoding, { fatal: true });
      text = BAD_BYTES + new TextDecoder(decoder.encoding).decode(bytes);
    }
    line += (text.match(/\r\n?|\n/g)?.length ?? 0) - Number(afterReturn && text[0] === '\n');
    if (text) afterReturn = text.endsWith('\r');
    return text;
  }

  try {
    for await (const chunk of chunks) {
      const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
      if (bytes.length === 0) continue;
      decoder ??= decoderFor(bytes, { fatal: true });
      // A decoder does not say where it failed, so doubtful bytes go in a line at a time.
      yield isUtf8(bytes) ? take(bytes) : Array.from(byLine(bytes), take).join('');
    }
    yield take();
  } catch (cause) {
    throw cause instanceof InputError ? cause : InputError.fromFile(file, cause);
  }
}

function* byLine(bytes: Uint8Array): Generator<Uint8Array> {
  let start = 0;
  for (let end = 1; end <= bytes.length; end++) {
    if (end < bytes.length && bytes[end - 1] !== 0x0a && bytes[end - 1] !== 0x0d) continue;
    yield bytes.subarray(start, end);
    start = end;
  }
}

/** A file's text, piece by piece. A file over the limit is refused, if possible before it is read. */
export function decodeFile(input: Input, maxMb: number, options?: { markBad: boolean }): AsyncGenerator<string> {
  return decode(bytesUpTo(input, maxMb), input.file, options);
}

/** With LF for every line end. */
export async function decodeWholeFile(input: Input, maxMb: number): Promise<string> {
  let content = '';
  for await (const piece of decodeFile(input, maxMb)) content += piece;
  return content.replace(/\r\n?/g, '\n');
}

// A file's body is CBOR. The library's extended types load on demand, since a model of the default method has few of them.
import { decode } from 'cborg';

/** By their tags in RFC 8746. */
const ARRAYS = { 64: Uint8Array, 72: Int8Array, 78: Int32Array, 85: Float32Array, 86: Float64Array };

const tags = Object.fromEntries(
  Object.entries(ARRAYS).map(([tag, Numbers]) => [
    tag,
    (content: () => unknown) => {
      const bytes = content();
      if (!(bytes instanceof Uint8Array)) throw new Error('An array has no bytes.');
      const own = bytes.length === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
      return new Numbers(own.buffer as ArrayBuffer);
    },
  ]),
);

export const encodeBody = async (data: unknown): Promise<Uint8Array> => (await import('cborg/extended')).encode(data);

export async function decodeBody(body: Uint8Array): Promise<unknown> {
  try {
    return decode(body, { tags });
  } catch {
    return (await import('cborg/extended')).decode(body);
  }
}

import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';

/**
 * The SHA-256 of JSON-like data, which may hold typed arrays, maps and sets. The order of an object's keys does not
 * count; that of a map or a set does.
 */
export function hashOf(value: unknown): string {
  const hash = createHash('sha256');
  feed(hash, value);
  return hash.digest('hex');
}

/** The SHA-256 of a file's bytes. */
export async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest('hex');
}

function feed(hash: Hash, value: unknown): void {
  if (ArrayBuffer.isView(value)) {
    hash.update(`${value.constructor.name}(${value.byteLength})`);
    hash.update(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
  } else if (Array.isArray(value)) {
    hash.update(`[${value.length}]`);
    for (const item of value) feed(hash, item);
  } else if (value instanceof Map || value instanceof Set) {
    // They have no keys of their own, so as plain objects they would all hash alike.
    hash.update(value instanceof Map ? 'Map' : 'Set');
    feed(hash, [...value]);
  } else if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    hash.update('{}');
    feed(
      hash,
      entries.sort(([a], [b]) => (a < b ? -1 : 1)),
    );
  } else {
    hash.update(`${typeof value === 'string' ? JSON.stringify(value) : String(value)},`);
  }
}

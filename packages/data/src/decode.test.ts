import { Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from './decode.ts';

async function decodeInPieces(bytes, size) {
  const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
    bytes.subarray(i * size, (i + 1) * size),
  );
  return (await Readable.from(decode(Readable.from(pieces), 'a')).toArray()).join('');
}

const lines = fc.array(fc.string({ unit: fc.constantFrom('a', 'é', '上', '😀', '\ufffd'), minLength: 1 }));
const ends = fc.constantFrom('\n', '\r\n', '\r');

test('refuses a bad byte, wherever the bytes are split', async () => {
  await fc.assert(
    fc.asyncProperty(lines, lines, ends, fc.integer({ min: 2, max: 40 }), async (before, after, end, size) => {
      const [start, rest] = [[...before, 'caf'].join(end), ['', ...after].join(end)];
      const bytes = Buffer.concat([Buffer.from(start), Buffer.from([0xe9]), Buffer.from(rest)]);
      await expect(decodeInPieces(bytes, size)).rejects.toThrow('a: this is not UTF-8');
    }),
    { seed: 6 },
  );
});

test('reads UTF-16 by its mark, wherever the bytes are split', async () => {
  await fc.assert(
    fc.asyncProperty(lines, ends, fc.integer({ min: 2, max: 9 }), async (texts, end, size) => {
      expect(await decodeInPieces(Buffer.from(`\ufeff${texts.join(end)}`, 'utf16le'), size)).toBe(texts.join(end));
    }),
    { seed: 7, numRuns: 40 },
  );
});

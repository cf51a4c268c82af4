import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, test } from 'vitest';
import { hashFile, hashOf } from './hash.ts';

test('the order of keys and undefined fields do not count', () => {
  expect(hashOf({ a: 1, b: { c: 2, d: 3 }, e: undefined })).toBe(hashOf({ b: { d: 3, c: 2 }, a: 1 }));
});

test('a typed array counts by what it shows, not by the buffer behind it', () => {
  expect(hashOf(Float32Array.of(1, 2, 3).subarray(1))).toBe(hashOf(Float32Array.of(2, 3)));
});

test('values that look alike get different hashes', () => {
  const values = [
    ...[1, '1', null, 'null', undefined, true, Number.NaN, Infinity, '', [], {}, [[]], '\ud800', '\ud801'],
    ...[[1, 2], [2, 1], [12], [[1], 2], [[1, 2]], ['a', 'b'], ['a,b'], ['a","b'], { a: 'b' }, [['a', 'b']]],
    ...[Int32Array.of(1), Uint32Array.of(1), Uint32Array.of(2), Uint8Array.of(1, 0, 0, 0)],
  ];
  expect(new Set(values.map(hashOf)).size).toBe(values.length);
});

test('maps and sets count by their contents', () => {
  const values = [{}, ['a'], [['a', 1]], new Set(['a']), new Set(['b']), new Map([['a', 1]]), new Map([['a', 2]])];
  expect(new Set(values.map(hashOf)).size).toBe(values.length);
  expect(hashOf(new Map([['a', 1]]))).toBe(hashOf(new Map([['a', 1]])));
});

test('hashFile gives the SHA-256 of the bytes', async () => {
  const path = join(await temporaryFolder(), 'file');
  await writeFile(path, 'abc');
  expect(await hashFile(path)).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
});

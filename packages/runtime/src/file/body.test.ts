import { expect, it } from 'vitest';
import { decodeBody, encodeBody } from './body.ts';

it.each([
  [
    "the default method's arrays",
    [Uint8Array, Int8Array, Int32Array, Float32Array, Float64Array].flatMap((Kind) => [Kind.of(1, -2.5), Kind.of()]),
  ],
  ["other methods' types", { ids: Uint16Array.of(7), counts: new Map([[1, 2]]), rows: Float32Array.of(0.5) }],
])('gives back %s', async (_, data) => {
  expect(await decodeBody(await encodeBody(data))).toStrictEqual(data);
});

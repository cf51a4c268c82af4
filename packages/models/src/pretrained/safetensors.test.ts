import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { toSafetensors } from '@ood/testing/tiny-models';
import { expect, it } from 'vitest';
import { withSafetensors } from './safetensors.ts';

// The bit patterns are those of IEEE 754's binary16, and of the top half of a binary32.
it.each([
  ['F16', [0x3c00, 0xc100, 0x7bff, 0x0001, 0x0400, 0x8000, 0x7c00], [1, -2.5, 65504, 2 ** -24, 2 ** -14, -0, Infinity]],
  ['BF16', [0x3f80, 0xc020, 0x0000], [1, -2.5, 0]],
])('reads %s', async (dtype, bits, expected) => {
  const [file, shape] = [join(await temporaryFolder(), 'model.safetensors'), [bits.length]];
  await writeFile(file, toSafetensors({ x: { dtype, shape, values: Uint16Array.from(bits) } }));
  expect([...(await withSafetensors(file, ({ read }) => read('x', shape)))]).toEqual(expected);
});

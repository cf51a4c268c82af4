import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it } from 'vitest';
import { METHODS } from './built-in-methods.ts';
import { importMethod, isMethodPath } from './own-method.ts';

it('takes no built-in name for a path', () => {
  expect(METHODS.filter(({ name }) => isMethodPath(name))).toEqual([]);
});

it.each([
  [undefined, 'no such file'],
  ['throw new Error("broken")', 'does not load: broken'],
  ['export const mine = { name: "mine", fit() {}, open() {} }', 'default export must be a method'],
  ['export default { name: "=1+1", fit() {}, open() {} }', 'needs a name'],
  ['export default { name: "adb", fit() {}, open() {} }', 'is a built-in method'],
])('refuses %s', async (code, reason) => {
  const file = join(await temporaryFolder(), 'mine.mjs');
  if (code) writeFileSync(file, code);
  await expect(importMethod(file)).rejects.toThrow(reason);
});

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it } from 'vitest';
import { readLog } from './read-log.ts';

it.each([
  ['Take its latest part.', () => `${'old\n'.repeat(2_000_000)}new\n`],
  ['Come back when it has some messages.', () => '\n'],
])('says "%s", and then reads the log', async (advice, make) => {
  const file = join(await temporaryFolder(), 'log.txt');
  await writeFile(file, make());
  await expect(readLog(file, { redact: false })).rejects.toThrow(advice);
  await writeFile(file, 'new\n');
  expect(await readLog(file)).toEqual(['new']);
});

import { execFileSync } from 'node:child_process';
import { scratchCache } from '@ood/testing/scratch-cache';
import { expect, it } from 'vitest';

const { directory } = scratchCache();
const HOOKS = `import { writeSync } from 'node:fs';
export const load = async (url, context, next) => {
  writeSync(1, url + '\\n');
  return next(url, context);
};`;
const PROGRAM = `
  import { register } from 'node:module';
  import { writeSync } from 'node:fs';
  register('data:text/javascript,' + encodeURIComponent(${JSON.stringify(HOOKS)}));
  const { Cache, load, loadMethod, train } = await import('@ood/classifier');
  const [directory] = process.argv.slice(1);
  const settings = { cache: new Cache({ directory }), onWarning() {} };
  const examples = ['wake me up', 'wake me at six', 'play some jazz', 'play a song'].map((text) => ({ text, label: text.slice(0, 4) }));
  await (await train(examples, settings)).save(directory + '/default.ood');
  await (await load(directory + '/default.ood', settings)).predict('play the radio');
  writeSync(1, 'NAMED');
  await loadMethod('adb');
`;

it("loads the papers' code only when one of their methods is named, and tfjs not even then", () => {
  const [before, after] = execFileSync(process.execPath, ['--input-type=module', '-e', PROGRAM, directory], {
    encoding: 'utf8',
  }).split('NAMED');
  expect(before).toContain('/classifier/dist/');
  expect(before).not.toMatch(/papers\/dist|@tensorflow/);
  expect(after).toContain('papers/dist');
  expect(after).not.toContain('@tensorflow');
});

import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from '@ood/review/project';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it, onTestFinished } from 'vitest';
import { openWorkbench } from './open-workbench.ts';

const PROJECT = 'examples: examples.csv\nanswers: answers/*.csv\nintents:\n  wake_up: { was: set_alarm }\n';
const quiet = { threads: 1, onWarning() {} };

async function project(sheets) {
  const folder = await temporaryFolder();
  const path = (name) => join(folder, name);
  await mkdir(path('answers'));
  const files = {
    'ood.yaml': PROJECT,
    'examples.csv':
      'text,label\nwake me at six,set_alarm\nalarm at five,set_alarm\nplay jazz,play_music\nput on a song,play_music\n',
    'log.txt': 'wake me at dawn\nwho won in 1812\n',
    ...sheets,
  };
  for (const [name, content] of Object.entries(files)) await writeFile(path(name), content);
  async function open(options) {
    const workbench = await openWorkbench(path('ood.yaml'), path('log.txt'), { port: 0, ...quiet, ...options });
    onTestFinished(workbench.close);
    const act = async (name, body = {}) =>
      (
        await fetch(`${workbench.address}/api/${name}`, {
          method: 'POST',
          body: JSON.stringify(body),
          headers: { 'content-type': 'application/json' },
        })
      ).json();
    return { ...workbench, act };
  }
  return { path, open };
}

it("shows old answers under today's names, and saves the very model that a build makes", async () => {
  const sheet = 'text,label,picked\nrouse me early,set_alarm,even\nsome ska,set_alarm,even\n';
  const { path, open } = await project({ 'answers/week-1.csv': sheet });
  const { act, answers } = await open();
  expect(answers).toBe(path('answers/week-1.csv'));
  const { view } = await act('answer', { texts: ['some ska'], label: 'play_music', replaces: 'wake_up' });
  expect(view.intents.map(({ label }) => label)).toEqual(['play_music', 'wake_up']);
  expect(view.answers.map(({ label }) => label)).toEqual(['wake_up', 'play_music']);
  expect(await readFile(answers, 'utf8')).toContain('rouse me early,set_alarm,even\nsome ska,play_music,even');

  expect((await act('save')).view.unsaved).toBe(0);
  await (await build(path('ood.yaml'), { out: path('again.ood'), ...quiet })).model.dispose();
  expect(Buffer.compare(await readFile(path('intents.ood')), await readFile(path('again.ood')))).toBe(0);
});

it('starts a sheet that a build reads, takes no other, and saves no model that fails a requirement', async () => {
  const { path, open } = await project({
    'ood.yaml': `${PROJECT}tests: tests.csv\nrequire: accuracy>=1\n`,
    'tests.csv': 'text,label\nwake me at seven,play_music\n',
  });
  await expect(open({ answers: path('elsewhere.csv') })).rejects.toThrow('line 2: no build would read');
  const { act } = await open();
  await act('answer', { texts: ['wake me at dawn'], label: 'wake_up' });
  expect(await readdir(path('answers'))).toEqual([expect.stringMatching(/^review-[\d-]{10}\.csv$/)]);
  expect((await act('save')).message).toContain('Failed: accuracy>=1');
  expect(await readdir(path('.'))).not.toContain('intents.ood');
});

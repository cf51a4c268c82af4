// The commands around a project. The library's tests hold what a build does, and the guide's go through a rename and a rollback.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { commandLine } from '../testing/run-ood.ts';

const { ood, launch, directory } = commandLine();
const read = (name) => readFile(join(directory, name));
const write = (name, content) => writeFile(join(directory, name), content);

it('a project goes from init to a served model, and a failed requirement leaves that model alone', async () => {
  const rows = ['wake me at six,alarm', 'set an alarm,alarm', 'play jazz,music', 'put on a song,music'];
  await write('my [1].csv', `Said,Meant,Note\n${rows.map((row) => `${row},x\n`).join('')}`);
  const init = ['init', 'my [1].csv', '--text-column', 'Said', '--label-column', 'Meant'];
  expect((await ood(init)).stdout).toContain('4 examples of 2 intents');
  expect(await ood(init)).toMatchObject({ status: 2, stderr: expect.stringContaining('there already') });
  expect((await ood(['build', '--schema'])).stdout).toBe(String(await read('ood.schema.json')));
  expect((await ood(['build'])).status).toBe(0);

  const { output } = launch(['serve', 'intents.ood', '--port', '0', '--workers', '1', '--log', 'log.jsonl']);
  const [address] = await vi.waitUntil(() => /http:\S+/.exec(output.stderr), 60_000);
  const { builtFrom } = await (await fetch(`${address}/model`)).json();
  expect(builtFrom.map(({ file }) => file)).toEqual(['ood.yaml', 'my [1].csv']);
  await fetch(`${address}/predict`, { method: 'POST', body: '{"text": "play rock", "id": "chat-17"}' });
  await expect
    .poll(async () => JSON.parse(await read('log.jsonl')), { timeout: 20_000 })
    .toMatchObject({ id: 'chat-17' });

  const built = await read('intents.ood');
  await write('tests.csv', 'Said,Meant\nwake me at seven,music\n');
  await write('ood.yaml', `${await read('ood.yaml')}tests: tests.csv\nrequire: accuracy>=0.5\n`);
  expect(await ood(['build'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/"wake me at seven" should be music.*Failed: accuracy>=0.5/s),
  });
  expect(Buffer.compare(await read('intents.ood'), built)).toBe(0);
});

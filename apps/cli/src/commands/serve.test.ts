import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launchBrowser } from '@ood/testing/launch-browser';
import { beforeAll, expect, it, vi } from 'vitest';
import { commandLine, sample } from '../testing/run-ood.ts';

const { ood, launch, directory } = commandLine();
const PATIENCE = 60_000;

beforeAll(() => ood(['train', sample('train'), '--out', 'm.ood']));

async function serve(...args) {
  const server = launch(['serve', ...args, '--port', '0']);
  const [address] = await vi.waitUntil(() => /http:\S+/.exec(server.output.stderr), PATIENCE);
  const post = (body) => fetch(`${address}/predict`, { method: 'POST', body: JSON.stringify(body) });
  return { ...server, address, post };
}

it('reloads a replaced model with no dropped request, and keeps its model when the file is broken', async () => {
  await copyFile(join(directory, 'm.ood'), join(directory, 'live.ood'));
  await writeFile(join(directory, 'jazz.csv'), 'text,label\nplay some jazz,jazz\nwake me up,alarm\n');
  const { address, post, output } = await serve('live.ood');
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const ask = async () => (await (await post({ text: 'play some jazz' })).json()).label;

  const labels = new Set([await ask()]);
  const training = ood(['train', 'jazz.csv', '--out', 'live.ood']);
  await vi.waitUntil(async () => labels.add(await ask()).has('jazz'), { timeout: PATIENCE, interval: 10 });
  await training;
  expect([...labels]).toEqual(['play_music', 'jazz']);

  await writeFile(join(directory, 'live.ood'), 'not a model');
  await vi.waitUntil(() => output.stderr.includes('Still serving the earlier model'), PATIENCE);
  expect(await ask()).toBe('jazz');
});

it('answers what is in flight before it shuts down, and names a port that is taken', async () => {
  const { address, post, child, ended } = await serve('m.ood');
  const taken = await ood(['serve', 'm.ood', '--port', new URL(address).port]);
  expect(taken).toMatchObject({ status: 1, stderr: expect.stringContaining('Choose another --port') });

  const slow = post({ texts: Array.from({ length: 200 }, (_, i) => `${'please wake me '.repeat(i % 20)} at ${i}`) });
  // Two round trips later, the server has read the first request.
  for (const _ of [1, 2]) await fetch(`${address}/health`);
  child.kill('SIGTERM');
  expect(await (await slow).json()).toHaveLength(200);
  expect((await ended).status).toBe(0);
});

it("has a page to try texts on, which shows a user's markup as text", async (context) => {
  const page = await (await launchBrowser(context)).newPage();
  await writeFile(join(directory, 'markup.csv'), 'text,label\n<img src=x> order a pizza,<b>food</b>\n');
  await ood(['train', sample('train'), 'markup.csv', '--out', 'markup.ood']);
  await page.goto((await serve('markup.ood', '--show-examples')).address);
  for (const [text, heading] of [
    ['order a pizza', '<b>food</b>'],
    ['who won the war of 1812', 'None of these'],
  ]) {
    await page.getByRole('textbox').fill(text);
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: heading }).waitFor();
    expect(await page.locator('#nearest tr').count()).toBe(3);
    expect(await page.locator('img, b').count()).toBe(0);
  }
  expect(await page.innerText('#model')).toBe('kernel, 9 intents, false-reject rate 0.1.');
});

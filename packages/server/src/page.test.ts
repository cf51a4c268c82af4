import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readExamples, train } from '@ood/classifier';
import { checkAccessibility, SCREENS } from '@ood/testing/check-accessibility';
import { launchBrowser } from '@ood/testing/launch-browser';
import { scratchCache } from '@ood/testing/scratch-cache';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { serve } from './serve.ts';

const cache = scratchCache();
const file = join(cache.directory, 'm.ood');
const LONG_LABEL = `<b>food</b>_${'order_'.repeat(12)}`;
const start = (options) => serve(file, { port: 0, workers: 1, ...options });
let server;
let ownRate;

beforeAll(async () => {
  const examples = await readExamples(fileURLToPath(new URL('../../../datasets/sample/train.csv', import.meta.url)));
  const texts = ['<img src=x> order a pizza', `order a pizza from pizza.example/${'menu/'.repeat(20)}`];
  const unruly = texts.map((text) => ({ text, label: LONG_LABEL }));
  const model = await train([...examples, ...unruly], { cache, onWarning() {} });
  ownRate = model.falseReject;
  await model.save(file);
  server = await start({ showExamples: true, apiKey: 's3cret' });
});
afterAll(() => server?.close());

async function enter(page, text) {
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
  await page.keyboard.press('Enter');
}
const shows = (page, text) => page.getByText(text).first().waitFor();
const answers = (page, name) => page.getByRole('heading', { name }).waitFor();

it.for(SCREENS)('takes the key, a text and a rate by keyboard alone, on a $name', async (screen, context) => {
  const page = await (await launchBrowser(context)).newPage(screen);
  await page.goto(server.address);
  await shows(page, 'This server needs an API key.');
  await checkAccessibility(page);
  await enter(page, 'wrong');
  await shows(page, 'That is not the key of this server.');
  await enter(page, 's3cret');

  const intents = page.getByRole('list', { name: 'The 9 intents that it knows' });
  expect(await intents.innerText()).toMatch(/^set_alarm\n“.+”$/m);
  expect(await page.innerText('#model')).toBe(
    `kernel, 9 intents, false-reject rate ${Number((100 * ownRate).toPrecision(2))}%.`,
  );
  for (const [text, heading] of [
    ['<img src=x> order a pizza', LONG_LABEL],
    ['who won the war of 1812', 'None of these'],
  ]) {
    await enter(page, text);
    await answers(page, heading);
    expect(await page.innerText('#asked')).toBe(`“${text}”`);
    expect([await page.locator('#nearest tr').count(), await page.locator('img, b').count()]).toEqual([3, 0]);
    await checkAccessibility(page);
  }

  await enter(page, 'something by the beatles');
  await answers(page, 'play_music');
  for (const key of ['Tab', 'Tab', 'End']) await page.keyboard.press(key);
  await shows(page, 'At 50%, that is about 1 in 2.');
  await answers(page, 'None of these');
});

it('says when the server has stopped or is gone from behind its proxy, and carries on when it is back', async (context) => {
  const page = await (await launchBrowser(context)).newPage();
  let own = await start();
  context.onTestFinished(() => own.close());
  await page.goto(own.address);
  expect(await page.getByRole('list', { name: 'The 9 intents' }).innerText()).toMatch(/^set_alarm$/m);
  expect(await page.innerText('#intents')).not.toContain('“');

  await own.close();
  await enter(page, 'play some jazz');
  await shows(page, 'The server cannot be reached. It may have stopped.');
  await checkAccessibility(page);
  own = await start({ port: Number(new URL(own.address).port) });
  await answers(page, 'play_music');

  await page.route('**/predict', (route) => route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' }));
  await enter(page, 'wake me at six');
  await shows(page, 'busy, or has stopped');
  await page.unroute('**/predict');
  await answers(page, 'set_alarm');
  expect(await page.innerText('#notice')).toBe('');
});

it('waits for a slow answer, and has a text logged once, whatever rates are tried on it', async (context) => {
  const page = await (await launchBrowser(context)).newPage({ viewport: { width: 390, height: 664 } });
  const log = join(cache.directory, 'traffic.jsonl');
  const own = await start({ log, showExamples: true });
  context.onTestFinished(() => own.close());
  await page.clock.install();
  await page.goto(own.address);
  const held = [];
  await page.route('**/predict', (route) => held.push(route));
  await enter(page, 'something by the beatles');
  await page.clock.runFor(60_000);
  await shows(page, 'The server is slow to answer.');
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await answers(page, 'play_music');
  await page.unroute('**/predict');

  await page.selectOption('#rate', '0.5');
  await answers(page, 'None of these');
  for (const id of ['#rate', '#answer']) {
    const { y, height } = await page.locator(id).boundingBox();
    expect([y > 0, y + height < 664]).toEqual([true, true]);
  }
  await own.close();
  expect((await readFile(log, 'utf8')).trim().split('\n')).toHaveLength(1);
});

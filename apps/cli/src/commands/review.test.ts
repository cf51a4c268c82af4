import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readExamples } from '@ood/classifier';
import { formatCsv } from '@ood/data';
import { readSheet } from '@ood/review';
import { checkAccessibility, SCREENS } from '@ood/testing/check-accessibility';
import { launchBrowser } from '@ood/testing/launch-browser';
import { beforeAll, expect, it, vi } from 'vitest';
import { commandLine, sample } from '../testing/run-ood.ts';

const { ood, launch, directory } = commandLine();
const path = (name) => join(directory, name);
const MISSING = 'control_lights';
const PLANTED = { text: 'set an alarm for six in the morning please', label: 'play_music' };
const MARKUP = `<img src=x> ${'unbroken'.repeat(12)}`;
/** The right label of each logged text. */
const truths = new Map();

// A model with ten examples an intent, one of them wrong, and a log that has an intent which it lacks.
beforeAll(async () => {
  const all = await readExamples(sample('train'));
  const of = (intent) => all.filter(({ label }) => label === intent);
  const intents = [...new Set(all.map(({ label }) => label))].filter((label) => label !== MISSING);
  const examples = [...intents.flatMap((intent) => of(intent).slice(0, 10)), PLANTED];
  for (const { text, label } of [...of(MISSING).slice(0, 20), ...(await readExamples(sample('validation')))])
    truths.set(text, [...intents, MISSING].includes(label) ? label : 'out_of_scope');
  await writeFile(path('train.csv'), await formatCsv(examples, ['text', 'label']));
  await writeFile(path('log.txt'), [...truths.keys()].join('\n'));
  expect((await ood(['train', 'train.csv', '--out', 'm.ood'])).status).toBe(0);
});

async function start(flags, port = '0') {
  const started = launch(['review', 'm.ood', 'log.txt', '--port', port, ...flags]);
  const [address] = await vi.waitUntil(() => /http:\S+/.exec(started.output.stderr), 100_000);
  return { ...started, address };
}

async function visit(context, screen, address) {
  const page = await (await launchBrowser(context)).newPage(screen);
  page.setDefaultTimeout(100_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error));
  context.onTestFinished(() => expect(faults).toEqual([]));
  await page.goto(address);
  const said = (text) => page.getByRole('status').getByText(text).waitFor();
  return {
    page,
    said,
    go: (name) => page.getByRole('navigation').getByRole('link', { name }).press('Enter'),
    question: () => page.locator('blockquote').textContent(),
    async enter(words) {
      await page.locator('[role=combobox]:focus').waitFor();
      await page.keyboard.type(words);
      await page.keyboard.press('Enter');
    },
  };
}

it('takes a log to a better saved model, through a kill -9', async (context) => {
  const flags = ['--answers', 'answers.csv', '--out', 'better.ood', '--test', sample('test')];
  const ownFiles = () => Promise.all(['train.csv', 'm.ood'].map((name) => readFile(path(name), 'base64')));
  const untouched = await ownFiles();
  const first = await start(flags);
  const { page, said, go, question, enter } = await visit(context, SCREENS[0], first.address);
  const given = [];
  async function answerRightly(times) {
    for (let done = 0; done < times; done++) {
      const text = await question();
      await enter(truths.get(text));
      await said(`“${text}”`);
      given.push({ text, label: truths.get(text) });
    }
  }

  await go('Groups');
  const group = page.locator('.card', { hasText: /light/ }).first();
  await group.getByRole('button').press('Enter');
  await group.getByRole('combobox').waitFor();
  for (const box of await group.locator('.ticks label').all()) {
    const text = await box.locator('bdi').textContent();
    if (truths.get(text) === MISSING) given.push({ text, label: MISSING });
    else await box.getByRole('checkbox').press('Space');
  }
  expect(given.length).toBeGreaterThan(5);
  await checkAccessibility(page);
  await group.getByRole('combobox').fill('');
  await enter('lamps');
  await said('Taken as lamps');
  await go('Answers');
  await page.getByRole('button', { name: 'Rename or merge' }).press('Enter');
  await enter('control lights');
  await said(`Taken as ${MISSING}: ${given.length} texts`);

  await go('Examples');
  await page
    .locator('.card', { hasText: PLANTED.text })
    .getByRole('button', { name: 'Change to set_alarm' })
    .press('Enter');
  await said(PLANTED.text);
  given.push({ text: PLANTED.text, label: 'set_alarm' });
  expect(await page.innerText('main')).toContain('Your own example files are not changed.');
  await checkAccessibility(page);

  await go('Queue');
  await answerRightly(5);
  first.child.kill('SIGKILL');
  await first.ended;
  expect(await readSheet(path('answers.csv'))).toMatchObject(given);
  await page.keyboard.press('0');
  await page.getByRole('alert').getByText('The workbench has stopped').waitFor();
  expect(await page.locator('.figure').first().textContent()).toBe(String(given.length));

  const second = await start(flags, new URL(first.address).port);
  await page.getByText('25 questions to go').waitFor();
  // One more than a round, so that the model learns on the way.
  await answerRightly(26);
  expect(new Set(given.map(({ text }) => text)).size).toBe(given.length);
  expect(await readSheet(path('answers.csv'))).toMatchObject(given);

  await go('Save');
  await page.getByText('The new model is better, by more than chance.').waitFor();
  await checkAccessibility(page);
  await page.getByRole('button', { name: 'Save the model' }).press('Enter');
  await said('Saved better.ood');
  second.child.kill('SIGINT');
  expect((await once(second.child, 'close'))[0]).toBe(0);

  expect(await ownFiles()).toEqual(untouched);
  const compared = JSON.parse((await ood(['compare', 'm.ood', 'better.ood', sample('test'), '--json'])).stdout);
  expect(compared.verdict).toBe('better');
  expect((await ood(['learn', 'm.ood', 'answers.csv', '--log', 'log.txt', '--out', 'same.ood'])).status).toBe(0);
  const [saved, learnt] = await Promise.all(['better.ood', 'same.ood'].map((name) => readFile(path(name))));
  expect(saved.equals(learnt)).toBe(true);
}, 400_000);

it.for(SCREENS)('on a $name, answers, skips, undoes and mends by keyboard', async (screen, context) => {
  const sheet = `${screen.name}.csv`;
  const rows = [MARKUP, 'wake me at dawn', 'third'].map((text) => `${text},,set_timer,set_timer | set_alarm`);
  await writeFile(path(sheet), ['text,label,suggested,ranking', ...rows].join('\n'));
  const labels = async () => (await readSheet(path(sheet))).map(({ label }) => label);
  const { page, said, go, question, enter } = await visit(context, screen, (await start(['--answers', sheet])).address);
  async function press(key, notice) {
    await page.locator('[role=combobox]:focus').waitFor();
    await page.keyboard.press(key);
    await said(notice);
  }

  expect([await question(), await page.locator('img').count()]).toEqual([MARKUP, 0]);
  await checkAccessibility(page);
  await press('2', 'Taken as set_alarm');
  await press('ArrowRight', 'Skipped');
  await press('ArrowLeft', 'Undid skipping');
  await press('Control+z', 'Undid the answer');
  expect([await question(), await labels()]).toEqual([MARKUP, ['', '', '']]);
  await press('0', 'Taken as out of scope');
  await enter('set_alram');
  await page.getByText('Did you mean set_alarm?').waitFor();
  await press('Enter', 'Taken as set_alarm');
  expect(await labels()).toEqual(['out_of_scope', 'set_alarm', '']);

  await go('Answers');
  await page.getByRole('button', { name: 'Another intent' }).first().press('Enter');
  await checkAccessibility(page);
  await enter('mus');
  await said('Taken as play_music');
  await page.getByRole('button', { name: 'Take back' }).last().press('Enter');
  await said('Took back');
  expect(await labels()).toEqual(['play_music', '']);

  if (screen.name !== 'phone') return;
  await go('Groups');
  await page.locator('h3 button').first().press('Enter');
  await checkAccessibility(page);
  for (const [name, shown] of [
    ['Examples', PLANTED.text],
    ['Save', 'What changes'],
  ]) {
    await go(name);
    await page.getByText(shown).first().waitFor();
    await checkAccessibility(page);
  }
});

it.each([
  [['--answers', 'log.txt'], 'one of the inputs'],
  [['--answers', 'train.csv'], 'never rewritten'],
])('%j is refused', async (flags, message) => {
  const { status, stderr } = await ood(['review', 'm.ood', 'log.txt', ...flags]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

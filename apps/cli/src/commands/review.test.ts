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

async function start(flags) {
  const started = launch(['review', 'm.ood', 'log.txt', '--port', '0', ...flags]);
  const [address] = await vi.waitUntil(() => /http:\S+/.exec(started.output.stderr), 100_000);
  return { ...started, address };
}

async function visit(context, screen, address) {
  return openTab(context, await (await launchBrowser(context)).newContext(screen), address);
}

async function openTab(context, window, address) {
  const page = await window.newPage();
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
    /** Until then the page takes no click, nor a key after a change that was made elsewhere. */
    settled: () => page.locator('body:not(.settling)').waitFor(),
    async enter(words, { isNew = false } = {}) {
      await page.locator('[role=combobox]:focus').waitFor();
      await page.keyboard.type(words);
      await page.keyboard.press('Enter');
      if (isNew) await page.getByRole('option', { name: 'make this new intent' }).click();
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
    const belongs = truths.get(text) === MISSING;
    if (belongs) given.push({ text, label: MISSING });
    if (belongs !== (await box.getByRole('checkbox').isChecked())) await box.getByRole('checkbox').press('Space');
  }
  expect(given.length).toBeGreaterThan(5);
  await checkAccessibility(page);
  await group.getByRole('combobox').fill('');
  await enter('lamps', { isNew: true });
  await said('Taken as lamps');
  await go('Answers');
  await page.getByRole('button', { name: 'Rename or merge' }).press('Enter');
  await enter('control lights', { isNew: true });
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

  const second = await start(flags);
  await page.goto(second.address);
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
  const { page, said, go, question, enter, settled } = await visit(
    context,
    screen,
    (await start(['--answers', sheet])).address,
  );
  async function press(key, notice) {
    await page.locator('[role=combobox]:focus').waitFor();
    await settled();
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

/** Starts on a sheet of these questions, and of answers that give the model 60 intents. */
async function startOn(sheet, texts) {
  const intents = Array.from({ length: 53 }, (_, index) => `sample ${index},extra_${index},set_timer`);
  const questions = texts.map((text) => `${text},,set_timer`);
  await writeFile(path(sheet), ['text,label,suggested', ...questions, ...intents].join('\n'));
  const { address } = await start(['--answers', sheet]);
  const labels = async () => (await readSheet(path(sheet))).map(({ label }) => label).slice(0, -intents.length);
  return { address, labels };
}

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

it('on a scrolled phone, what is tapped is what is seen, and the next question comes into view', async (context) => {
  const { address, labels } = await startOn('taps.csv', ['a long story '.repeat(120), 'second', 'third']);
  const phone = { viewport: { width: 390, height: 560 }, hasTouch: true, isMobile: true };
  const { page, said, question, settled } = await visit(context, phone, address);
  const skip = page.getByRole('button', { name: 'Skip' });
  await question();
  for (const notice of ['Skipped “a long', 'Skipped “second”']) {
    await settled();
    await skip.evaluate((button) => button.scrollIntoView({ block: 'center' }));
    await page.touchscreen.tap(...(await middleOf(skip)));
    await said(notice);
    const { y, height } = await page.locator('blockquote').boundingBox();
    expect([y >= 0, y + height <= phone.viewport.height]).toEqual([true, true]);
  }
  expect([await question(), await labels()]).toEqual(['third', ['', '', '']]);
});

it('acts once on a double click, and keeps two tabs current, each with its own undo', async (context) => {
  const { address, labels } = await startOn('tabs.csv', ['first', 'second', 'third', 'fourth']);
  const one = await visit(context, SCREENS[0], address);
  async function clickTwice({ page, settled, said }, target, notice) {
    await target.scrollIntoViewIfNeeded();
    await settled();
    // From inside the page, the second click follows the first one's effect at once, however busy the machine is.
    await page.evaluate(
      ([x, y]) => {
        const clickAgain = new MutationObserver(() => {
          clickAgain.disconnect();
          document.body.classList.remove('settling');
          document.elementFromPoint(x, y).click();
          document.body.classList.add('settling');
        });
        clickAgain.observe(document.querySelector('[role=status]'), {
          characterData: true,
          childList: true,
          subtree: true,
        });
      },
      await middleOf(target),
    );
    await target.dblclick();
    await said(notice);
    await settled();
  }
  await clickTwice(one, one.page.getByRole('option').first(), 'Taken as set_timer: “first”');
  expect(await labels()).toEqual(['set_timer', '', '', '']);

  const two = await openTab(context, one.page.context(), address);
  await two.page.getByRole('option', { name: 'out of scope' }).click();
  await two.said('“second”');
  await one.page.locator('blockquote', { hasText: 'third' }).waitFor();
  await one.page.getByRole('button', { name: 'Undo' }).click();
  await one.said('Undid the answer for “first”');
  expect(await labels()).toEqual(['', 'out_of_scope', '', '']);

  // A tab that has not heard of an answer yet does not replace it.
  await two.page.locator('blockquote', { hasText: 'first' }).waitFor();
  const status = await (await fetch(`${address}/api/status`)).json();
  await two.page.route('**/status', (route) => route.fulfill({ json: status }));
  await one.page.getByRole('option', { name: 'set_alarm' }).click();
  await one.said('Taken as set_alarm');
  await two.page.getByRole('option', { name: 'play_music' }).click();
  await two.page.getByRole('alert').getByText('became set_alarm somewhere else').waitFor();
  expect(await labels()).toEqual(['set_alarm', 'out_of_scope', '', '']);

  await one.go('Answers');
  await clickTwice(one, one.page.getByRole('button', { name: 'Take back' }).first(), 'Took back');
  expect(await readSheet(path('tabs.csv'))).toHaveLength(4 + 53 - 1);
});

it('searches, has a new intent confirmed, and offers what looks like it', async (context) => {
  const texts = ['is it raining', 'switch the bedroom lamp off', 'turn on the kitchen lights', 'last'];
  await writeFile(path('new.csv'), ['text,label,suggested', ...texts.map((text) => `${text},,set_timer`)].join('\n'));
  const { address } = await start(['--answers', 'new.csv']);
  const { page, said, enter } = await visit(context, SCREENS[0], address);
  await page.getByRole('combobox').fill('rain forecast');
  expect(await page.getByRole('option').first().textContent()).toContain('get_weather');
  await page.getByRole('combobox').fill('');
  await enter('wether');
  await page.getByText('Did you mean get_weather?').waitFor();
  await page.getByRole('option', { name: 'get_weather' }).click();
  await page.locator('blockquote', { hasText: 'lamp' }).waitFor();
  await page.getByRole('option', { name: 'out of scope' }).click();
  await said('Taken as out of scope');
  await enter('lamps', { isNew: true });
  await page.getByRole('button', { name: 'See 1 earlier answer like lamps' }).click();
  await page.getByRole('checkbox', { name: texts[1] }).check();
  await checkAccessibility(page);
  await page.getByRole('button', { name: 'Move 1 text to lamps' }).click();
  await said(`Taken as lamps: “${texts[1]}”`);
  expect((await readSheet(path('new.csv'))).map(({ label }) => label)).toEqual(['get_weather', 'lamps', 'lamps', '']);
});

it('ticks only the most typical texts of a group, and keeps the ticks and the texts that are left', async (context) => {
  const { address } = await start(['--answers', 'ticks.csv']);
  const { page, said, enter } = await visit(context, SCREENS[0], `${address}/#groups`);
  const [opener, boxes] = [page.locator('h3 button').first(), page.getByRole('checkbox')];
  const ticks = () => boxes.evaluateAll((all) => all.map(({ checked }) => checked));
  await opener.click();
  const [name, first] = [await opener.textContent(), await ticks()];
  expect(first.lastIndexOf(true)).toBeLessThan(3);
  for (const index of [1, 2]) {
    if (first[index]) await Promise.all([page.waitForResponse('**/tick'), boxes.nth(index).uncheck()]);
  }
  await page.reload();
  await opener.click();
  expect(await ticks()).toEqual(first.map((_, index) => index === 0));
  await page.getByRole('combobox').fill('');
  await enter('out of scope');
  await said('Taken as out of scope');
  await page.getByRole('button', { name, exact: true }).click();
  await expect.poll(ticks, { timeout: 20_000 }).toEqual(first.slice(1).map(() => false));
});

it.each([
  [['--answers', 'log.txt'], 'one of the inputs'],
  [['--answers', 'train.csv'], 'never rewritten'],
])('%j is refused', async (flags, message) => {
  const { status, stderr } = await ood(['review', 'm.ood', 'log.txt', ...flags]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

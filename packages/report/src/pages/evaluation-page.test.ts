import { checkAccessibility, SCREENS } from '@ood/testing/check-accessibility';
import { launchBrowser } from '@ood/testing/launch-browser';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { readCharts } from '../testing/read-charts.ts';
import { EMPTY_ROW, largeInput, predicted, SMALL_INPUT } from '../testing/sample-input.ts';
import type { EvaluationPageInput } from './evaluation-input.ts';
import { evaluationPage } from './evaluation-page.ts';

interface Reading {
  markup: string;
  headings: string[];
  figures: Record<string, string>;
  /** The cells of the table whose caption starts so. */
  table: (caption: string) => string[][];
}

function read(changes: Partial<EvaluationPageInput> = {}): Reading {
  const markup = evaluationPage({ ...SMALL_INPUT, ...changes });
  expect(markup).not.toMatch(/NaN|undefined|Infinity|null/);
  const { document } = parseHTML(markup);
  const texts = (elements: Iterable<Element>): string[] => Array.from(elements, (element) => element.textContent);
  return {
    markup,
    headings: texts(document.querySelectorAll('h2')),
    figures: Object.fromEntries(
      Array.from(document.querySelectorAll('.figures > div'), (card) => texts(card.children)),
    ),
    table: (caption) =>
      Array.from(document.querySelectorAll(`table[aria-label^="${caption}"] tbody tr`), (row) => texts(row.children)),
  };
}

test('shows the headline figures', () => {
  expect(read().figures).toEqual({
    Accuracy: '60.0%',
    'Valid requests turned away': '16.7%',
    'Out-of-scope caught': '75.0%',
    'Out-of-scope F1': '75.0%',
    'Best guess right': '66.7%',
    'Intent F1': '50.0%',
    AUROC: '95.8%',
    'FPR at 95% TPR': '16.7%',
  });
});

test('marks the current rate, whose row agrees with the headline', () => {
  expect(read().table('At some')).toContainEqual(['10% (current)', '16.7%', '75.0%', '60.0%']);
  expect(
    read({ falseReject: 0.14 })
      .table('At some')
      .slice(4, 7)
      .map(([rate]) => rate),
  ).toEqual(['10%', '14% (current)', '15%']);
});

test('marks no rate where the answers did not follow it', () => {
  const { markup } = read({ falseReject: 0.5 });
  expect(markup).toContain('a rule of its own');
  expect(markup).not.toContain('(current)');
});

test('shows confusions, intents and mistakes, worst first', () => {
  const { table } = read();
  expect(table('Intents taken')).toEqual([['card', 'balance', '2', 'what is on my card']]);
  expect(table('Intents that draw')).toEqual([['card', '1', 'birthday card ideas']]);
  expect(table('Intents that are turned')).toEqual([['card', '1', 'has it shipped']]);
  expect(table('Weakest')).toEqual([
    ['card', '4', '50.0%', '25.0%', '33.3%'],
    ['balance', '2', '50.0%', '100.0%', '66.7%'],
  ]);
  expect(table('4 mistakes')).toEqual([
    ['what is on my card', 'card', 'balance', '0.700'],
    ['card total', 'card', 'balance', '0.300'],
    ['birthday card ideas', 'out of scope', 'card', '0.200'],
    ['has it shipped', 'card', 'none (unfamiliar)', '0.100'],
  ]);
  expect(table('Wrongly taken').map(([text, truth, answer]) => [text, truth, answer])).toEqual([
    ['what is on my card', 'card', 'balance'],
    ['card total', 'card', 'balance'],
  ]);
});

test('lists a repeated text once, and an empty one last', () => {
  const [odd, odder] = [predicted('odd', 'card', 'card', 0.09), predicted('odder', 'card', 'card', 0.01)];
  expect(read({ rows: [EMPTY_ROW, odd, odder, odd] }).table('4 mistakes')).toEqual([
    ['odder', 'card', 'none (unfamiliar)', '0.010'],
    ['odd ×2', 'card', 'none (unfamiliar)', '0.090'],
    ['empty text', 'card', 'none (empty)', '–'],
  ]);
});

test('averages F1 over the intents that have rows, and says so', () => {
  const { figures, markup } = read({ labels: [...SMALL_INPUT.labels, 'loan', 'fees'] });
  expect(figures['Intent F1']).toBe('50.0%');
  expect(markup).toContain('mean over the 2 of 4 intents that this file has rows for');
});

test('lists what an intent with no rows drew in', () => {
  const { table } = read({ rows: [predicted('a joke', null, 'card', 0.5)] });
  expect(table('1 mistake')).toEqual([['a joke', 'out of scope', 'card', '0.500']]);
});

test('without familiarities, still measures and draws the scores', () => {
  const { figures, markup } = read({ rows: SMALL_INPUT.rows.map((row) => ({ ...row, familiarity: null })) });
  expect(figures).toEqual(read().figures);
  expect(markup.match(/<svg/g)).toHaveLength(1);
  expect(markup).toContain('too few examples');
  expect(markup).not.toContain('empty text');
});

test('with no out-of-scope rows, leaves out what needs them', () => {
  const { figures, table, markup } = read({ rows: SMALL_INPUT.rows.filter((row) => row.truth !== null) });
  expect(Object.keys(figures)).toEqual(['Accuracy', 'Valid requests turned away', 'Best guess right', 'Intent F1']);
  expect(table('At some')).toContainEqual(['10% (current)', '16.7%', '50.0%']);
  expect(markup).toContain('No row is out of scope');
});

test('with only out-of-scope rows, leaves out what needs the others', () => {
  const { figures, headings } = read({ rows: SMALL_INPUT.rows.filter((row) => row.truth === null) });
  expect(figures).toEqual({ Accuracy: '75.0%', 'Out-of-scope caught': '75.0%', 'Out-of-scope F1': '85.7%' });
  expect(headings).not.toContain('Intents');
});

test('a label that the model does not know is out of scope, and is named', () => {
  const { figures, table, markup } = read({
    rows: SMALL_INPUT.rows.map((row) => ({ ...row, truth: row.truth ?? 'weather' })),
  });
  expect(figures).toEqual(read().figures);
  expect(table('4 mistakes')).toContainEqual(['birthday card ideas', 'weather (not in the model)', 'card', '0.200']);
  expect(markup).toMatch(/lacks these labels.*weather.* \(4 rows\)/);
});

test('an empty text counts as rejected, and not towards AUROC', () => {
  expect(read({ rows: [...SMALL_INPUT.rows, EMPTY_ROW] }).figures).toMatchObject({
    'Valid requests turned away': '28.6%',
    AUROC: '95.8%',
  });
  expect(read({ rows: [EMPTY_ROW] }).headings).toEqual(['Intents', 'Confusions', 'Mistakes']);
});

test('a label-free method shows detection only', () => {
  const rows = SMALL_INPUT.rows.map((row) => ({ ...row, label: null, bestGuess: null }));
  const { figures, headings, table } = read({ labels: [], rows });
  expect(headings).toEqual(['The trade-off', 'Scores', 'Mistakes']);
  expect(figures).toMatchObject({ Accuracy: '80.0%', 'Valid requests turned away': '16.7%', AUROC: '95.8%' });
  expect(figures).not.toHaveProperty('Intent F1');
  expect(table('At some')).toContainEqual(['10% (current)', '16.7%', '75.0%', '80.0%']);
  expect(table('Out-of-scope texts')).toEqual([['birthday card ideas', 'accepted', '0.200']]);
});

test.each([0, Infinity])('copes when every score is %d', (oodScore) => {
  expect(read({ rows: SMALL_INPUT.rows.map((row) => ({ ...row, oodScore })) }).figures.AUROC).toBe('50.0%');
});

test('refuses no rows', () => {
  expect(() => read({ rows: [] })).toThrow('no rows');
});

test('lists every mistake of 150 intents and 20,000 rows, and cuts a huge text', () => {
  const { labels, rows } = largeInput(20_000);
  const huge = { ...predicted('😀'.repeat(1e5), null, labels[0], 1), oodScore: -99 };
  const { markup, table } = read({ labels, rows: [...rows, huge] });
  const wrong = rows.filter(({ label, truth }) => label !== truth).map(({ text }) => text);
  expect(new Set(markup.match(/I sent money.*?\?/g))).toEqual(new Set(wrong));
  expect(Buffer.byteLength(markup) / wrong.length).toBeLessThan(1000);
  const counts = table('Intents taken').map((cells) => Number(cells[2]));
  expect(counts).toHaveLength(10);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  expect(table('Weakest').length + table('The rest').length).toBe(150);
  expect(table('The surest')[0][0]).toBe(`${'😀'.repeat(200)}…`);
});

test("in Chromium, users' text stays text and nothing is requested", async (context) => {
  const text = `"'></title></td><script>document.title = 'ran'</script><img src=x>&amp;`;
  const rows = [
    predicted(text, text, 'card', 0.9),
    predicted(text, null, text, 0.9),
    predicted(text, text, text, 0.01),
  ];
  const page = await (await launchBrowser(context)).newPage();
  const events: string[] = [];
  page.on('request', (request) => events.push(request.url()));
  page.on('console', (message) => events.push(message.text()));
  await page.setContent(evaluationPage({ title: text, method: text, labels: [text, 'card'], falseReject: 0.1, rows }));
  expect(await page.title()).toBe(text);
  expect(await page.locator('script, img').count()).toBe(0);
  expect(new Set(await page.locator('bdi').allTextContents())).toEqual(new Set([text, 'card']));
  expect(events).toEqual([]);
});

test.for([
  { width: 360, colorScheme: 'dark', background: 'rgb(18, 22, 27)', ink: 'rgb(230, 234, 239)' },
  { width: 1280, colorScheme: 'light', background: 'rgb(255, 255, 255)', ink: 'rgb(27, 33, 41)' },
] as const)('in Chromium with no script, it fits $width pixels in $colorScheme', async (screen, context) => {
  const { width, colorScheme, background, ink } = screen;
  const browser = await launchBrowser(context);
  const page = await browser.newPage({ viewport: { width, height: 800 }, colorScheme, javaScriptEnabled: false });
  await page.setContent(evaluationPage(largeInput(2000)));
  const seen = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    background: getComputedStyle(document.body).backgroundColor,
    scrollingTables: [...document.querySelectorAll('.scroll')].filter((box) => box.scrollWidth > box.clientWidth)
      .length,
    chartInks: [...document.querySelectorAll('svg')].map((svg) => getComputedStyle(svg).color),
    chartWidth: Math.min(...[...document.querySelectorAll('svg')].map((svg) => svg.clientWidth)),
  }));
  expect(seen).toMatchObject({ width, background, scrollingTables: 0, chartInks: [ink, ink, ink] });
  expect(seen.chartWidth).toBeGreaterThan(300);
  const rest = page.getByRole('table', { name: 'The rest' });
  expect(await rest.isVisible()).toBe(false);
  await page.getByText('135 more intents').click();
  expect(await rest.isVisible()).toBe(true);
});

test.for(SCREENS)('on a $name, the keyboard leads from one of 77 intents to its mistakes', async (screen, context) => {
  const page = await (await launchBrowser(context)).newPage(screen);
  const input = largeInput(400, 77);
  await page.setContent(evaluationPage(input));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  // The first link of the contents, then the table, then its first intent.
  await press('Tab', 'Enter', 'Tab', 'Tab');
  const weakest = await page.locator(':focus').textContent();
  await press('Enter');
  const heading = page.locator('h3:target');
  expect(await heading.textContent()).toBe(weakest);
  expect(Math.abs((await heading.boundingBox()).y)).toBeLessThan(50);
  const own = input.rows.filter(({ truth, label }) => truth !== label && [truth, label].includes(weakest));
  const listed = await page.locator('section:has(:target) td.text').allTextContents();
  expect(listed.toSorted()).toEqual(own.map(({ text }) => text).toSorted());
  await page.locator('section:has(:target)').getByRole('link', { name: 'Back to the intents' }).press('Enter');
  expect(await page.locator(':target').textContent()).toBe('Intents');
  expect((await readCharts(page)).flatMap(({ faulty }) => faulty)).toEqual([]);
  await checkAccessibility(page);
});

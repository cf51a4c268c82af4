import { readFile } from 'node:fs/promises';
import { checkAccessibility, SCREENS } from '@ood/testing/check-accessibility';
import { launchBrowser } from '@ood/testing/launch-browser';
import { expect, test } from 'vitest';
import { readCharts } from '../testing/read-charts.ts';
import { resultsPage } from './results-page.ts';

const HOSTILE = '<img src=x> & "co"';
const detail = (words) => ({
  roc: [
    [0, 0],
    [0.1, 0.8],
    [1, 1],
  ],
  precisionRecall: [
    [0, 1],
    [0.8, 0.7],
    [1, 0.3],
  ],
  scores: { inScope: [1, 2, 3], outOfScope: [3, 9] },
  mistakes: [{ text: HOSTILE, truth: null, answer: HOSTILE, words }],
});
const method = (name, rest) => ({ name, seconds: 3, merit: 0.9, seed: 0, detail: detail(), ...rest });
const header = ['<i>Method</i>', ...Array.from({ length: 8 }, (_, index) => `Figure ${index}`)];
const section = {
  title: HOSTILE,
  table: { caption: '"ROSTD"', header, rows: [['a & <b>', '97.6 ± 0.2 (98.2)', '–']] },
  rankedBy: 'AUROC',
  merit: 'AUROC',
  meanings: { 'Figure 0': HOSTILE },
  methods: [
    method('gen-uniroot', {
      ratioOf: 'gen',
      detail: detail([
        { word: '<b>', share: -2.14 },
        { word: null, share: 7 },
      ]),
    }),
    method(HOSTILE, { seconds: 0, behind: { mean: 0.4, low: -0.3, high: 1.1, seeds: 5 } }),
    method('gen', { merit: 0.8, behind: { mean: 9, low: 7, high: 11, seeds: 5 } }),
  ],
};

test.for([360, 1200])('in Chromium, %i pixels wide, all is shown and text stays text', async (width, context) => {
  const page = await (await launchBrowser(context)).newPage({ viewport: { width, height: 700 } });
  await page.setContent(resultsPage({ title: '</title>', note: 'One\n<Two>', sections: [section] }));
  expect([await page.title(), await page.locator('h2').textContent()]).toEqual(['</title>', HOSTILE]);
  expect(await page.locator('img, b').count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);

  const ranked = page.getByRole('table', { name: '"ROSTD"' });
  expect(await ranked.locator('th').allTextContents()).toEqual(header);
  const alignments = await ranked
    .locator('td')
    .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).textAlign));
  expect(alignments.slice(0, 3)).toEqual(['left', 'right', 'right']);
  expect(await page.getByRole('table', { name: 'The lead of gen-uniroot' }).locator('td').allTextContents()).toEqual([
    ...[HOSTILE, '0.4', '−0.3 to 1.1', '5', 'unsure'],
    ...['gen', '9.0', '7.0 to 11.0', '5', 'real'],
  ]);
  expect(await page.locator('figure:has(svg) figcaption').allTextContents()).toEqual([
    'ROC: out-of-scope rows caught, seed 0',
    'Precision of the rejections, seed 0',
    'AUROC against time',
    'gen, without a background model',
    'gen-uniroot, with one',
  ]);
  expect(await page.content()).not.toContain('NaN');
  expect(await page.locator('.word').allTextContents()).toEqual(['<b>−2.1', 'end7.0']);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'LaTeX' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain('97.6 $\\pm$ 0.2');
});

test('says that one seed cannot tell a lead, and draws no curve without out-of-scope rows', () => {
  const empty = { roc: [], precisionRecall: [], scores: { inScope: [], outOfScope: [] }, mistakes: [] };
  const methods = ['a', 'b'].map((name) => method(name, { detail: empty, merit: undefined }));
  const page = resultsPage({ title: '', sections: [{ ...section, methods }] });
  expect(page).toContain('With one seed');
  expect(page).not.toContain('<svg');
});

test('calls no lead real from an interval of no width', () => {
  const methods = [method('a'), method('b', { behind: { mean: 2.6, low: 2.6, high: 2.6, seeds: 5 } })];
  expect(resultsPage({ title: '', sections: [{ ...section, methods }] })).toContain('>unsure</td>');
});

test.for(SCREENS)('on a $name, 30 close methods stay legible, and names stay in view', async (screen, context) => {
  const methods = Array.from({ length: 30 }, (_, rank) =>
    method(`kernel width=${rank}`, { seconds: rank === 29 ? 9000 : 0.5 + (rank % 3) / 100, merit: 0.9 - rank / 1e5 }),
  );
  const rows = [['kernel encoder=a-model-with-a-long-name', ...new Array(8).fill('97.6 ± 0.2 (98.2)')]];
  const crowded = { ...section, table: { ...section.table, rows }, sortedBy: 'Figure 7', merit: HOSTILE, methods };
  const page = await (await launchBrowser(context)).newPage(screen);
  await page.setContent(resultsPage({ title: 'Sweep', sections: [crowded] }));
  expect(await page.innerText('main')).toContain('sorted by Figure 7, the best first');
  const { x, width } = await page.getByRole('columnheader', { name: 'Figure 7' }).boundingBox();
  expect(x + width).toBeLessThan(screen.viewport.width);
  expect(await page.getByRole('definition').innerText()).toBe(HOSTILE);

  const charts = await readCharts(page);
  expect(charts.flatMap(({ faulty }) => faulty)).toEqual([]);
  expect(charts.map(({ texts }) => texts.filter((text) => /[a-z]{3}/.test(text)))).toEqual([
    ['Out-of-scope rows caught', 'Valid rows turned away'],
    ['Rejections that were right', 'Out-of-scope rows caught'],
    [HOSTILE, 'Seconds to train and score'],
    ...new Array(2).fill(['Share of the group’s rows', 'Score (higher is more out of scope)']),
  ]);

  const name = page.getByRole('cell', { name: rows[0][0] });
  const before = await name.boundingBox();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await expect
    .poll(() => page.locator('.scroll:focus').evaluate((box) => box.scrollLeft), { timeout: 20_000 })
    .toBeGreaterThan(10);
  expect(await name.boundingBox()).toEqual(before);
  expect(before.width).toBeLessThan(screen.viewport.width / 2);
  await checkAccessibility(page);
});

import { expect, test } from 'vitest';
import { launchBrowser } from '../testing/launch-browser.ts';
import { resultsPage } from './results-page.ts';

test('in Chromium, text stays text, figures go right, and a wide table scrolls by itself', async (context) => {
  const header = ['<i>Method</i>', ...Array.from({ length: 8 }, (_, index) => `Figure ${index}`)];
  const rows = [['a & <b>', '97.6 ± 0.2 (98.2)', '–']];
  const page = await (await launchBrowser(context)).newPage({ viewport: { width: 360, height: 700 } });
  await page.setContent(
    resultsPage({ title: '</title>', note: 'One\n<Two>', tables: [{ caption: '"ROSTD"', header, rows }] }),
  );
  expect(await page.title()).toBe('</title>');
  expect(await page.locator('p').allTextContents()).toEqual(['One', '<Two>']);
  expect(await page.getByRole('table', { name: '"ROSTD"' }).locator('th').allTextContents()).toEqual(header);
  expect(await page.locator('td').allTextContents()).toEqual([...rows[0], '', '', '', '', '', '']);
  const alignments = await page
    .locator('td')
    .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).textAlign));
  expect(alignments.slice(0, 3)).toEqual(['left', 'right', 'right']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** Options for `browser.newPage`. One is dark, so that the two also cover both sets of colours. */
export const SCREENS = [
  { name: 'desktop', viewport: { width: 1280, height: 800 }, colorScheme: 'light' },
  { name: 'phone', viewport: { width: 360, height: 740 }, colorScheme: 'dark' },
] as const;

/**
 * Fails if the page, as it is now, breaks one of axe's rules (WCAG A and AA, and its best practices) or is wider than
 * its window. The page's own content security policy does not stop the check.
 *
 * @example
 * test.for(SCREENS)('is accessible on a $name', async (screen, context) => {
 *   const page = await (await launchBrowser(context)).newPage(screen);
 *   await checkAccessibility(page);
 * });
 */
export async function checkAccessibility(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ['violations'] }));
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect(faults).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, 'pixels by which the page is wider than its window').toBeLessThanOrEqual(0);
}

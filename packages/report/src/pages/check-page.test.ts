import { checkAccessibility, SCREENS } from '@ood/testing/check-accessibility';
import { launchBrowser } from '@ood/testing/launch-browser';
import { expect, test } from 'vitest';
import { checkPage } from './check-page.ts';

const odd = '<img src=x onerror=alert(1)>';
const row = (text, label) => ({ text, label, file: 'a/very/long/path/to/the/examples/of/intents.csv', line: 12 });
const CLEAN = {
  title: 'Check',
  examples: 9,
  metrics: { accuracy: null },
  intents: [],
  suspects: [],
  overlaps: [],
  duplicates: [],
  thin: [],
};

test.for(SCREENS)('shows every kind of finding, as text, on a $name', async (screen, context) => {
  const page = await (await launchBrowser(context)).newPage(screen);
  await page.setContent(
    checkPage({
      ...CLEAN,
      intents: [{ label: odd, examples: 2, accuracy: 0.5 }],
      suspects: ['weak', 'strong', 'misspelt'].map((doubt) => ({
        ...row(odd, 'add_to_shopping_list'),
        suggested: 'control_lights',
        doubt,
      })),
      overlaps: [{ labels: ['alarm', odd], mixedUp: 4, examples: 9, rows: [row(odd, 'alarm')], advice: 'Merge them.' }],
      duplicates: [{ rows: [row('hi', 'greet'), row('Hi', 'bye')], advice: 'Keep one.' }],
      thin: [{ label: 'greet', examples: 2, advice: 'Add three.' }],
    }),
  );
  expect([await page.locator('h2').count(), await page.locator('img').count()]).toEqual([7, 0]);
  expect(await page.getByRole('table', { name: 'Some of them' }).innerText()).toContain('line 12');
  expect(await page.locator('tbody tr').first().textContent()).toBe(
    `${odd}add_to_shopping_listcontrol_lights${row().file}, line 12`,
  );
  await checkAccessibility(page);
});

test('says when there is nothing to mend', () => {
  expect(checkPage(CLEAN)).toContain('Nothing to mend.');
  expect(checkPage(CLEAN)).not.toMatch(/<h2|null|NaN/);
});

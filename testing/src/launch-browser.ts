import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import type { TestContext } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/**
 * Starts the installed Chromium for one test, and closes it afterwards. Where there is none the test is skipped,
 * unless `CI` is set: then it fails.
 *
 * @example
 * test('shows the title', async (context) => {
 *   const page = await (await launchBrowser(context)).newPage();
 * });
 */
export async function launchBrowser(context: Pick<TestContext, 'skip' | 'onTestFinished'>): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const executablePath =
    process.env.OOD_CHROMIUM || NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) {
    const reason = `No browser: put one of ${NAMES.join(', ')} on PATH, or set OOD_CHROMIUM.`;
    if (process.env.CI) throw new Error(reason);
    // Not every reporter prints why a test was skipped.
    console.warn(`Skipped. ${reason}`);
    context.skip(reason);
  }
  const browser = await chromium.launch({ executablePath, args: QUIET_FLAGS });
  context.onTestFinished(() => browser.close());
  return browser;
}

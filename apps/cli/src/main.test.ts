import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Cache, load } from '@ood/classifier';
import { launchBrowser } from '@ood/testing/launch-browser';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { commandLine, sample } from './testing/run-ood.ts';

const { ood, launch, directory } = commandLine();
const path = (name) => join(directory, name);
const lines = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
/** Nothing listens on this port, and fetch refuses it before connecting. */
const NO_HUB = { HF_ENDPOINT: 'http://127.0.0.1:1' };

beforeAll(async () => {
  const { status, stdout, stderr } = await ood(['train', sample('train'), '--out', 'm.ood']);
  expect([status, stdout]).toEqual([0, 'Wrote m.ood: kernel, 8 intents, 320 examples.\n']);
  expect(stderr).toContain('To measure it on real traffic');
});

describe('predict', () => {
  it("prints the library's predictions, a line each and in order, with no network", async () => {
    const texts = ['wake me at 7', '', 'who won the war of 1812'];
    const { stdout } = await ood(['predict', 'm.ood', '--json'], { input: `${texts.join('\r\n')}\n`, env: NO_HUB });
    expect(lines(stdout)).toEqual(
      await (await load(path('m.ood'), { cache: new Cache({ directory }) })).predict(texts),
    );
    expect(lines(stdout).map(({ label }) => label)).toEqual(['set_alarm', null, null]);
  });

  it("takes the rate from a flag, and keeps a text's control characters off the terminal", async () => {
    const { stdout } = await ood(['predict', 'm.ood', 'wake me\tat 7\x1b[2J', '--false-reject', '0.999']);
    expect(stdout).toMatch(/^-\tunfamiliar\tset_alarm\t0\.\d{3}\twake me\\tat 7\\u001b\[2J\n$/);
  });

  it('takes the options of a dialogue, and warns of nothing', async () => {
    const options = ['--intents', 'set_alarm, play_music', '--top', '5', '--strict', 'play_music=0.999', '--json'];
    const { stdout, stderr } = await ood(['predict', 'm.ood', 'wake me at 7', 'will it rain', 'play jazz', ...options]);
    expect(lines(stdout).map(({ reason, ranking }) => `${reason} ${ranking.length}`)).toEqual([
      'accepted 5',
      'excluded 5',
      'unfamiliar 5',
    ]);
    expect(stderr).toBe('');
  });

  it('answers a line before the input ends, and stops quietly when its reader does', async () => {
    const { child, output, ended } = launch(['predict', 'm.ood']);
    child.stdin.write('play some jazz\n');
    await vi.waitFor(() => expect(output.stdout).toMatch(/^play_music\t/), 60_000);
    child.stdout.destroy();
    child.stdin.end('and more\n');
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  it('runs on WebAssembly where onnxruntime-node is missing, and says how to get it', async () => {
    const hide = `const Module = require('node:module'), resolve = Module._resolveFilename;
      Module._resolveFilename = (name, ...rest) => resolve(name === 'onnxruntime-node' ? 'missing' : name, ...rest);`;
    await writeFile(path('hide.cjs'), hide);
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(path('hide.cjs'))}` };
    await ood(['train', sample('train'), '--out', 'exact.ood', '--option', 'bits=32']);
    const args = ['predict', 'exact.ood', 'play some jazz', '--json'];
    const [slow, fast] = [await ood(args, { env }), await ood(args)];
    expect(slow.stderr).toMatch(/^warning: Using WebAssembly.*npm install --ignore-scripts onnxruntime-node"\.\n$/);
    expect(lines(slow.stdout)[0].oodScore).toBeCloseTo(lines(fast.stdout)[0].oodScore, 4);
    // In 8 bits a last digit can tip a rounding.
    const rounded = args.with(1, 'm.ood');
    const [[there], [here]] = [lines((await ood(rounded, { env })).stdout), lines((await ood(rounded)).stdout)];
    expect(there).toMatchObject({ label: here.label, oodScore: expect.closeTo(here.oodScore, 1.3) });
    expect((await ood([...args, '--backend', 'native'], { env })).status).toBe(1);
  });
});

it("eval prints the figures and writes a page that shows a user's markup as text", async (context) => {
  const markup = '<img src=x onerror=alert(1)> wake me up';
  await writeFile(path('test.csv'), `${await readFile(sample('test'))}${markup},play_music\n`);
  const { stdout } = await ood(['eval', 'm.ood', 'test.csv', '--json', '--report', 'pages/report.html']);
  const { inScope, outOfScope, metrics, intents } = JSON.parse(stdout);
  expect([inScope, outOfScope, intents.length]).toEqual([97, 60, 8]);
  expect(metrics.accuracy).toBeGreaterThan(0.85);

  const page = await (await launchBrowser(context)).newPage();
  await page.goto(pathToFileURL(path('pages/report.html')).href);
  const shown = await page.innerText('body');
  expect(shown).toContain(markup);
  expect(shown).toContain(`${(100 * metrics.accuracy).toFixed(1)}%`);
  expect(await page.locator('img').count()).toBe(0);
});

it('calibrate writes a model with the new rate, and says how sure it is', async () => {
  const { stdout } = await ood(['calibrate', 'm.ood', sample('test'), '--false-reject', '0.2', '--out', 'c.ood']);
  // The interval is SciPy's exact one for 18 of 96.
  expect(stdout).toMatch(
    /rate of 20\.0%.*\nOf 96 valid requests it turns away 18\.8% \(95% interval: 11\.5% to 28\.0%\)/,
  );
  expect(await load(path('c.ood'))).toMatchObject({ falseReject: 0.2, calibrationTexts: 96 });
});

it('calibrate serves an aim and shows the trade, and training over its model needs --force', async () => {
  const { stdout } = await ood(['calibrate', 'm.ood', sample('test'), '--aim', 'precision=0.95', '--out', 'a.ood']);
  expect(stdout).toMatch(
    /\(accuracy\): [\d.]+% before, [\d.]+% now\.\n.*\(precision\): .* (9[5-9]|100)\.\d% now.*The trade/s,
  );
  expect(lines((await ood(['predict', 'a.ood', 'wake me at 7', '--json'])).stdout)[0].confidence).toBeGreaterThan(0.9);
  expect((await ood(['train', sample('train'), '--out', 'a.ood'])).stderr).toMatch(/error: .* was calibrated.*--force/);
});

it('export writes a file that answers the same with no cache and no network', async () => {
  expect((await ood(['export', 'm.ood', '--out', 'e.ood', '--no-examples'])).stdout).toMatch(
    /^Wrote e.ood: 2\d\.\d MB/,
  );
  const env = { ...NO_HUB, OOD_CACHE: path('none') };
  const { stdout } = await ood(['predict', 'm.ood', 'wake me at 7']);
  expect(await ood(['predict', 'e.ood', 'wake me at 7'], { env })).toMatchObject({ status: 0, stdout });
  expect((await ood(['eval', 'e.ood', sample('test')], { env })).status).toBe(0);
});

it('a static model predicts with no cache, and loads neither ONNX Runtime nor the code that trains', async () => {
  await ood(['train', sample('train'), '--out', 's.ood', '--encoder', 'static']);
  const hook = `export const load = (url, context, next) => /onnxruntime|zod|engine.dist.index/.test(url) ? Promise.reject(new Error(url)) : next(url, context);`;
  await writeFile(path('hook.mjs'), hook);
  await writeFile(path('watch.mjs'), "(await import('node:module')).register('./hook.mjs', import.meta.url);");
  // Node 26 warns of `register`, and Node 20 lacks its successor.
  const watching = `--disable-warning=DEP0205 --import ${pathToFileURL(path('watch.mjs'))}`;
  const env = { ...NO_HUB, OOD_CACHE: path('none'), NODE_OPTIONS: watching };
  expect(await ood(['predict', 's.ood', 'set an alarm'], { env })).toMatchObject({
    stdout: expect.stringMatching(/^set_alarm\t/),
    stderr: '',
  });
});

it('cache shows what it holds, and clears only its own folders', async () => {
  const env = { OOD_CACHE: path('other') };
  for (const folder of ['ood-steps', 'downloads']) await mkdir(path(`other/${folder}`), { recursive: true });
  for (const file of ['ood-steps/one', 'downloads/mine.txt']) await writeFile(path(`other/${file}`), 'kept');
  expect((await ood(['cache'], { env })).stdout).toMatch(/other\n.*steps .* 1 \|/s);
  await ood(['cache', '--clear'], { env });
  await expect(readFile(path('other/ood-steps/one'))).rejects.toThrow('ENOENT');
  expect(await readFile(path('other/downloads/mine.txt'), 'utf8')).toBe('kept');
});

describe('bad input', () => {
  beforeAll(async () => {
    await writeFile(path('bad.csv'), 'Phrase,Notes\nhello,there\n');
    await writeFile(path('few.csv'), 'text,label\nup at six,set_alarm\n');
  });

  it.each([
    [['train', 'bad.csv', '--out', 'm.ood'], /^error: bad\.csv, line 1: no (text|label).*found "Phrase", "Notes"/],
    [['train', 'missing.csv', '--out', 'm.ood'], /^error: missing\.csv: no such file/],
    [['train', 'bad.csv', '--out', './bad.csv'], /one of the inputs/],
    [['train', sample('train'), '--out', 'm.ood', '--false-reject', '10'], /such as 0.05 for 5%/],
    [['train', sample('train'), '--out', 'm.ood', '--option', 'depth=3'], /Valid: encoder/],
    [['train', sample('train')], /required option '--out/],
    [['train', sample('train'), '--out', 'bad.csv'], /not a model, and would be lost/],
    [['calibrate', 'm.ood', 'few.csv'], /needs 9 and has 1.*left as it was/s],
    [['predict', 'm.ood', 'hi', '--intents', 'set_alram'], /"set_alram".*nearest known one is "set_alarm"/],
    [['predict', 'm.ood', 'hi', '--strict', 'set_alarm'], /such as close_account=0.4/],
    [
      ['calibrate', 'm.ood', sample('test'), '--aim', 'precision=95'],
      /precision=0.95 .* any share below 1; got "precision=95"/,
    ],
    [['export', 'm.ood', '--out', 'm.ood'], /one of the inputs/],
    [['export', 'm.ood', '--out', 'bad.csv'], /not a model/],
    [['export', 'm.ood', '--out', 'c.ood'], /was calibrated/],
    [['predict', 'm.ood', 'few.csv'], /pass it as --input/],
    [['predict', 'bad.csv', 'hi'], /^error: bad\.csv: not an ood model/],
    [['eval', 'm.ood', sample('test'), '--report', 'm.ood'], /one of the inputs/],
  ])('%j exits with 2, has no stack trace and leaves the model alone', async (args, message) => {
    const before = await readFile(path('m.ood'));
    const { status, stdout, stderr } = await ood(args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect((await readFile(path('m.ood'))).equals(before)).toBe(true);
  });

  it('an unreachable Hub exits with 1, and says how to use a folder', async () => {
    const { status, stderr } = await ood(['predict', 'm.ood', 'hi'], { env: { ...NO_HUB, OOD_CACHE: path('empty') } });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^error: Could not download.*in a folder, and pass it as --encoder/);
  });
});

// From the tarballs to an answer, by each route of docs/deploy.md. Nothing here is imported from the checkout's packages.
import { spawnSync } from 'node:child_process';
import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkAccessibility, SCREENS } from '@ood/testing/check-accessibility';
import { launchBrowser } from '@ood/testing/launch-browser';
import { mockLlm } from '@ood/testing/mock-llm';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packAll, root } from '../.ci/tarballs.mjs';
import { startProject } from './project.mjs';
import { runtimeSizes } from './runtime-sizes.mjs';
import { serveFolder, serveWorker } from './serve.ts';

const TEXTS = [
  'wake me at seven',
  'is it going to rain tomorow?',
  'Hi! Could you put on some jazz? Thanks',
  'who won the war of 1812',
  '¿va a llover mañana? ☔',
  '<img src=x onerror=alert(1)>',
  '',
];
const DIALOGUE = { options: { intents: ['get_weather'], top: 5 }, flags: ['--intents', 'get_weather', '--top', '5'] };

const scratch = await mkdtemp(join(tmpdir(), 'ood-installs-'));
const project = (name, example) => startProject(join(scratch, name), { example });
/** Has every package, by pnpm. Its command trains and exports the models, and gives the answers that all must match. */
const full = project('full');
const exported = (kind) => join(full.folder, `${kind}.ood`);
const answers = {};
let tarballs;

async function predictByCommand(kind, ...flags) {
  const lines = await full.ood('predict', exported(kind), '--json', ...flags, '--', ...TEXTS);
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The same predictions, but for the last digits of their numbers. */
const about = (predictions) =>
  JSON.parse(JSON.stringify(predictions), (_, value) => (typeof value === 'number' ? expect.closeTo(value, 4) : value));

const sample = (name) => join(root, `datasets/sample/${name}.csv`);
const rowsOf = async (name) =>
  JSON.parse(
    await full.node(`import { readExamples } from '@ood/classifier';
      console.log(JSON.stringify(await readExamples(${JSON.stringify(sample(name))})));`),
  );

/** Defines `decide`, which trains on the sample with an exported model's encoder, and answers the sample's test rows. */
async function trainingScript() {
  return `import { train } from '@ood/runtime/train';
    const decide = async (from) => {
      const model = await train(${JSON.stringify(await rowsOf('train'))}, { from });
      const answers = await model.predict(${JSON.stringify((await rowsOf('test')).map(({ text }) => text))});
      return answers.map(({ label, reason }) => ({ label, reason }));
    };`;
}

async function decidedByCommand() {
  const lines = (await full.ood('predict', exported('static'), '--json', '--input', sample('test'))).trim().split('\n');
  return lines.map((line) => JSON.parse(line)).map(({ label, reason }) => ({ label, reason }));
}

beforeAll(async () => {
  tarballs = packAll(scratch);
  await full.install('pnpm', ...Object.values(tarballs.all));
  for (const [kind, flags] of Object.entries({ default: [], static: ['--encoder', 'static'] })) {
    await full.ood('train', join(root, 'datasets/sample/train.csv'), '--out', 'model.ood', ...flags);
    await full.ood('export', 'model.ood', '--out', exported(kind));
    answers[kind] = await predictByCommand(kind);
    expect([answers[kind][0].label, answers[kind][3].label]).toEqual(['set_alarm', null]);
  }
});
afterAll(() => rm(scratch, { recursive: true }));

test('the runtime installs alone, and it and its browser bundle stay small', async () => {
  const alone = project('alone');
  await alone.install('npm', tarballs.runtime);
  const { installed, bundle } = await runtimeSizes(alone);
  expect(installed).toBeLessThan(10e6);
  expect(bundle).toBeLessThan(50e3);
});

test('packages that are installed together share their errors', async () => {
  const script = `import { InputError } from '@ood/core/errors';
    import { open } from '@ood/runtime';
    console.log(await open(new Uint8Array(1)).catch((error) => error instanceof InputError));`;
  expect(await full.node(script)).toBe('true\n');
});

test('a label that the model lacks does not compile', async () => {
  await full.ood('export', 'model.ood', '--types', 'intents.ts');
  const source = `import { load, train } from '@ood/classifier';
    import { open } from '@ood/runtime';
    import { train as trainAnywhere } from '@ood/runtime/train';
    import type { Intent } from './intents.js';
    const from = new Uint8Array();
    const examples = [{ text: 'a', label: 'set_alarm' }, { text: 'b', label: 'out_of_scope' }] as const;
    const literal = await train([{ text: 'a', label: 'set_alarm' }, { text: 'b', label: 'play_music' }]);
    for (const model of [literal, await trainAnywhere(examples, { from }), await open<Intent>(from), await load<Intent>(from)]) {
      const { label } = await model.predict('a');
      console.log(label === 'set_alarm');
      console.log(label === 'set_alram');
      console.log(label === 'out_of_scope');
    }
    console.log((await (await open(from)).predict('a')).label === 'anything');`;
  await writeFile(join(full.folder, 'typed.ts'), source);
  const tsc = [
    join(root, 'node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'typed.ts',
  ];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd: full.folder, encoding: 'utf8' });
  expect(stdout.match(/^\S+ error TS\d+/gm)).toEqual([
    'typed.ts(11,19): error TS2367',
    'typed.ts(12,19): error TS2367',
  ]);
});

describe('the browser example', () => {
  const site = project('browser', 'browser');
  const folder = join(site.folder, 'public');
  beforeAll(() => site.install('pnpm', tarballs.runtime, 'onnxruntime-web'));

  test.for([
    { kind: 'static', script: 'build', screen: SCREENS[0], flags: [] },
    { kind: 'default', script: 'build:transformer', screen: SCREENS[1], flags: ['--backend', 'wasm'] },
  ])('gives the answers of the $kind model in Chromium', async ({ kind, script, screen, flags }, context) => {
    // In 8 bits WebAssembly rounds a little otherwise than native code: the labels agree, and the figures are its own.
    const expected = await predictByCommand(kind, ...flags);
    expect(expected.map(({ label }) => label)).toEqual(answers[kind].map(({ label }) => label));
    const page = await (await launchBrowser(context)).newPage(screen);
    page.setDefaultTimeout(120_000);
    const address = await serveFolder(folder);
    await site.run('npm', 'run', script);
    await rm(join(folder, 'intents.ood'), { force: true });
    await page.goto(address);
    await page.getByText('intents.ood could not be fetched').waitFor();

    await copyFile(exported(kind), join(folder, 'intents.ood'));
    await page.reload();
    const output = () => page.locator('output').textContent();
    await expect.poll(output, { timeout: 120_000 }).toMatch(/^I know: .*set_alarm/);
    for (const { text, label, bestGuess } of expected.slice(0, -1)) {
      await page.getByLabel('Type a request').fill(text);
      const shown = label ? `^${label}$` : `^None that I know: [^.]+\\. The nearest is ${bestGuess}\\.$`;
      await expect.poll(output, { timeout: 30_000 }).toMatch(new RegExp(shown));
    }
    await checkAccessibility(page);

    // The page shows only the verdict, so a script beside it gives the whole predictions.
    const contents = `import * as onnx from 'onnxruntime-web/wasm';
      import wasm from 'onnxruntime-web/ort-wasm-simd-threaded.wasm';
      import { open } from '@ood/runtime';
      onnx.env.wasm.wasmPaths = { wasm };
      const model = await open(await (await fetch('intents.ood')).arrayBuffer(), ${kind === 'static' ? '' : '{ onnx }'});
      export default await model.predict(${JSON.stringify(TEXTS)});`;
    const [stdin, outfile] = [{ contents, resolveDir: site.folder }, join(folder, 'whole.js')];
    await build({ stdin, outfile, bundle: true, format: 'esm', loader: { '.wasm': 'file' } });
    const whole = await page.evaluate("import('./whole.js').then((module) => module.default)");
    expect(whole).toEqual(about(expected));
  });

  test('learns an example that a visitor adds, and trains as the command does', async (context) => {
    await site.run('npm', 'run', 'build');
    await full.ood('export', 'model.ood', '--examples', '--out', join(folder, 'intents.ood'));
    const page = await (await launchBrowser(context)).newPage(SCREENS[1]);
    page.setDefaultTimeout(120_000);
    await page.goto(await serveFolder(folder));
    await page.getByLabel('Type a request').fill('feed the goldfish');
    await page.getByText('None that I know').waitFor();
    await page.getByLabel('The right intent').fill('feed_pet');
    await page.getByRole('button', { name: 'Add this example' }).click();
    await expect.poll(() => page.locator('output').textContent(), { timeout: 120_000 }).toBe('feed_pet');
    await checkAccessibility(page);

    const contents = `${await trainingScript()} export default await decide(await (await fetch('intents.ood')).arrayBuffer());`;
    await build({
      stdin: { contents, resolveDir: site.folder },
      outfile: join(folder, 'train.js'),
      bundle: true,
      format: 'esm',
    });
    expect(await page.evaluate("import('./train.js').then((module) => module.default)")).toEqual(
      await decidedByCommand(),
    );
  });
});

describe('the function example', () => {
  const app = project('function', 'function');
  const withoutNearest = (predictions) =>
    about(JSON.parse(JSON.stringify(predictions, (key, value) => (key === 'nearest' ? undefined : value))));
  beforeAll(async () => {
    await app.install('npm', tarballs.runtime);
    await copyFile(exported('static'), join(app.folder, 'intents.ood'));
  });

  test('gives the answers in workerd, and refuses bad requests', async () => {
    const address = await serveWorker(app.folder);
    const post = (body) => fetch(address, { method: 'POST', body: JSON.stringify(body) });
    const predictAll = (options) => Promise.all(TEXTS.map(async (text) => (await post({ text, ...options })).json()));
    expect(await predictAll()).toEqual(withoutNearest(answers.static));
    expect(await predictAll(DIALOGUE.options)).toEqual(
      withoutNearest(await predictByCommand('static', ...DIALOGUE.flags)),
    );
    const refusals = [await fetch(address), await post(null), await post({ text: 'hi', intents: ['get_wether'] })];
    expect(refusals.map(({ status }) => status)).toEqual([405, 400, 400]);
    expect((await refusals[2].json()).error).toContain('get_weather');
  });

  test('trains in workerd as the command does', async () => {
    const script = `${await trainingScript()} import bytes from './intents.ood';
      export default { fetch: async () => Response.json(await decide(bytes)) };`;
    await writeFile(join(app.folder, 'trainer.js'), script);
    expect(await (await fetch(await serveWorker(app.folder, 'trainer.js'))).json()).toEqual(await decidedByCommand());
  });

  test('gives the answers as one file for Node, with nothing installed beside it', async () => {
    await app.run('npm', 'run', 'build');
    const bare = project('bare-function');
    await copyFile(join(app.folder, 'dist/handler.mjs'), join(bare.folder, 'handler.mjs'));
    const script = `import handler from './handler.mjs';
      const post = (text) => handler.fetch(new Request('http://function/', { method: 'POST', body: JSON.stringify({ text }) }));
      console.log(JSON.stringify(await Promise.all(${JSON.stringify(TEXTS)}.map(async (text) => (await post(text)).json()))));`;
    expect(JSON.parse(await bare.node(script))).toEqual(withoutNearest(answers.static));
  });
});

test('the router example asks a language model through the AI SDK, about doubtful texts alone', async () => {
  const mock = await mockLlm(() => ({ intent: 'play_music' }));
  const variables = { LLM_URL: mock.url, LLM_MODEL: 'mock' };
  const app = startProject(join(scratch, 'router'), { example: 'router', variables });
  await app.install('npm', ...['core', 'runtime', 'llm'].map((name) => tarballs.all[`@ood/${name}`]));
  const texts = ['set an alarm for 7 am', 'who wrote this song', 'is the sun a star', 'remind me of the meeting'];
  await writeFile(join(app.folder, 'texts.txt'), texts.join('\n'));
  const lines = await app.run('sh', '-c', '"$0" router.js "$1" < texts.txt', process.execPath, exported('static'));
  const [sure, ...others] = lines.trim().split('\n').map(JSON.parse);
  const asked = others.filter(({ answeredBy }) => answeredBy === 'fallback');
  expect(sure).toMatchObject({ route: 'set_alarm', answeredBy: 'model' });
  expect(asked.length).toBeGreaterThan(0);
  expect(asked).toMatchObject(mock.requests.map(({ text }) => ({ text, route: 'play_music' })));
});

/** Bundles a script against every package, and runs it in a project that has only the model and the named packages. */
async function runBundled(name, contents, kind, external = []) {
  const bare = project(name);
  if (external.length > 0) await bare.install('pnpm', ...external);
  await copyFile(exported(kind), join(bare.folder, 'intents.ood'));
  const stdin = {
    contents: `${contents}\nconsole.log(JSON.stringify(await model.predict(${JSON.stringify(TEXTS)})));`,
    resolveDir: full.folder,
  };
  const { outputFiles } = await build({ stdin, external, bundle: true, platform: 'node', format: 'esm', write: false });
  return JSON.parse((await bare.node(outputFiles[0].text)).trim().split('\n').at(-1));
}

test("the page's script for Node gives the default model's answers from a bundle", async () => {
  const [, script] = /^```js\n(import \{ readFile.*?)^```$/ms.exec(
    await readFile(join(root, 'docs/deploy.md'), 'utf8'),
  );
  expect(await runBundled('node', script, 'default', ['onnxruntime-node'])).toEqual(about(answers.default));
});

test('@ood/classifier predicts from a bundle too', async () => {
  const script = "import { load } from '@ood/classifier'; const model = await load('intents.ood');";
  expect(await runBundled('classifier', script, 'static')).toEqual(about(answers.static));
});

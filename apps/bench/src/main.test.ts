import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchCache } from '@ood/testing/scratch-cache';
import { parseFile } from 'fast-csv';
import { expect, it } from 'vitest';

const { directory } = scratchCache();
const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const sample = (split) => fileURLToPath(new URL(`../../../datasets/sample/${split}.csv`, import.meta.url));
const readResults = (out) => parseFile(join(directory, out, 'results.csv'), { headers: true }).toArray();
const figuresOf = async (out) => (await readResults(out)).map(({ seconds: _, ...figures }) => figures);

async function bench(args, killAt) {
  const child = spawn(process.execPath, [main, ...args], {
    cwd: directory,
    env: { ...process.env, OOD_CACHE: directory },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (chunk) => {
      output[name] += chunk;
      if (killAt && output.stderr.includes(killAt)) child.kill('SIGKILL');
    });
  }
  const [status] = await once(child, 'close');
  return { status, ...output };
}

it('writes the results, a report and a ranked table', async () => {
  const { status, stdout } = await bench(['--method', 'simple,kernel', '--seeds', '0', '--out', 'first']);
  const rows = await readResults('first');
  expect(status).toBe(0);
  expect(stdout).toMatch(/\| kernel .*\n\| simple /);
  expect(await readFile(join(directory, 'first', 'report.html'), 'utf8')).toContain('kernel');
  expect(Object.keys(rows[0]).slice(0, 19).join()).toBe(
    'dataset,known,method,seed,split,auroc,fpr95,auprOod,auprId,f1Best,macroF1,accuracy,f1Open,f1Known,precisionOpen,recallOpen,seconds,backend,options',
  );
  expect(rows.map(({ method, split }) => `${method} ${split}`)).toEqual([
    'simple validation',
    'simple test',
    'kernel validation',
    'kernel test',
  ]);
  expect(rows[1]).toMatchObject({
    known: '100',
    accuracy: '',
    f1Known: '',
    options: '{"batchSize":32,"epochs":5,"hiddenSize":64,"learningRate":0.02}',
  });
  expect(rows[3]).toMatchObject({ backend: 'native', options: '' });
  expect(Number(rows[3].auroc)).toBeGreaterThan(95);
});

it('loses only the step in flight when killed, and gives the figures of a fresh run', async () => {
  const args = ['--method', 'msp,gen-uniroot', '--seeds', '1'];
  await bench([...args, '--out', 'killed'], 'Training the uniroot background');
  const { stderr } = await bench([...args, '--out', 'resumed']);
  expect(stderr).toMatch(/msp.*from the cache/);
  expect(stderr).not.toMatch(/Training the (generative )?classifier/);
  expect((await bench([...args, '--out', 'fresh', '--fresh'])).stderr).toContain('Training the generative classifier');
  expect(await figuresOf('resumed')).toEqual(await figuresOf('fresh'));
});

it("reports a failed cell and goes on, on the user's own files and the backend named", async () => {
  const grid = {
    datasets: [{ name: 'mine', train: sample('train'), test: sample('test'), known: 50 }],
    methods: [{ name: 'simple', options: { learningRate: [1e38, 0.01], epochs: 1, hiddenSize: 4, batchSize: 32 } }],
    seeds: 0,
  };
  await writeFile(join(directory, 'own.json'), JSON.stringify(grid));
  const { status, stderr } = await bench(['own.json', '--backend', 'wasm']);
  expect(status).toBe(1);
  expect(stderr).toMatch(/failed: The loss became.*1 of 2 cells failed/s);
  expect(await readResults('out/own')).toMatchObject([
    { dataset: 'mine', known: '50', split: 'test', macroF1: '', backend: 'wasm' },
  ]);
});

it('keeps only a few examples a class when told to', async () => {
  const { stdout, stderr } = await bench([
    'few-shot',
    '--dataset',
    'sample',
    '--method',
    'kernel',
    '--seeds',
    '0',
    '--known',
    '25',
    '--fresh',
  ]);
  expect(stderr).toContain('Embedding 10 texts');
  expect(stdout).toContain('sample, 25% known, 5 examples a class: test rows');
  expect((await readResults('out/few-shot')).map(({ shots }) => shots)).toEqual(
    // Two splits of two variants each.
    ['1', '2', '5', '10'].flatMap((shots) => Array(4).fill(shots)),
  );
});

it('changes the texts that it measures on, and counts the right answers kept', async () => {
  const grid = {
    datasets: [{ name: 'sample', rows: 40 }],
    methods: [{ name: 'kernel', options: { spelling: [true, false] } }],
    shots: 5,
    changes: ['none', 'typo'],
    seeds: 0,
  };
  await writeFile(join(directory, 'slips.json'), JSON.stringify(grid));
  expect((await bench(['slips.json'])).stdout).toContain('sample, 5 examples a class, change: typo');
  const kept = (await readResults('out/slips')).filter(({ split }) => split === 'test').map((row) => Number(row.kept));
  expect(kept.slice(0, 2)).toEqual([100, 100]);
  expect(kept[2]).toBeGreaterThan(kept[3]);
});

it.each([
  [['quick', 'pers'], /"pers".*peers/],
  [['quick', 'review', '--method', 'kernel'], /The review grid has no --method/],
])('refuses a later grid of %j before it runs the first', async (args, message) => {
  const { status, stdout, stderr } = await bench(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

it.each([[['huge']], [['--dataset', 'atis']], [['--seeds', 'x']], [['--backend', 'tpu']]])(
  'exits with 2 for %j',
  async (args) => {
    const { status, stdout, stderr } = await bench(args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^error: .*(Valid|Expected|Allowed)/);
  },
);

it("runs a method of one's own in other processes, and again when a file that it imports changes", async () => {
  const example = new URL('../examples/length.mjs', import.meta.url);
  await writeFile(join(directory, 'helper.mjs'), await readFile(example));
  await writeFile(join(directory, 'mine.mjs'), "export { default } from './helper.mjs';");
  const datasets = [{ name: 'mine', train: sample('train'), test: sample('test') }];
  await writeFile(join(directory, 'own.json'), JSON.stringify({ datasets, methods: ['./mine.mjs'], seeds: [0] }));
  const aurocOf = async (...flags) => {
    const { status, stderr } = await bench(['own.json', ...flags]);
    expect(status, stderr).toBe(0);
    const [{ method, auroc }] = await readResults('out/own');
    expect(method).toBe('length');
    return Number(auroc);
  };
  const first = await aurocOf('--jobs', '2');
  await writeFile(join(directory, 'helper.mjs'), (await readFile(example, 'utf8')).replace('Math.abs', '-Math.abs'));
  expect(first).not.toBeCloseTo(50, 0);
  expect(await aurocOf('--method', 'mine.mjs')).toBeCloseTo(100 - first, 2);
});

it('gives each of several grids a folder of its own', async () => {
  const { status, stdout } = await bench(['likelihood', 'open-world', '--committed', '--out', 'both']);
  const tables = (grid) => readFile(join(directory, 'both', grid, 'tables.md'), 'utf8');
  expect(status).toBe(0);
  expect(await tables('likelihood')).toContain('Gangal et al. 2020');
  expect(stdout).toBe((await tables('likelihood')) + (await tables('open-world')));
});

it('makes the page from the committed results, with no run', async () => {
  const { status, stdout } = await bench(['open-world', '--committed', '--dataset', 'banking', '--known', '25']);
  const committed = await parseFile(fileURLToPath(new URL('../results/open-world.csv', import.meta.url)), {
    headers: true,
  }).toArray();
  const rows = committed.filter(
    (row) => [row.dataset, row.known, row.method, row.split].join() === 'banking,25,adb,test',
  );
  const mean = rows.reduce((sum, { accuracy }) => sum + Number(accuracy), 0) / rows.length;
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`\\| adb +\\| +${mean.toFixed(1)} ±`));
  expect(await readFile(join(directory, 'out/open-world-committed/report.html'), 'utf8')).toContain('the seed alone');
});

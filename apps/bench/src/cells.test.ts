import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it } from 'vitest';
import { expandGrid } from './cells.ts';
import { loadGrid } from './grid.ts';

const cellsOf = async (grid, filters) => expandGrid(await loadGrid(grid), filters);
const groupsOf = (cells) => [...new Set(cells.map(({ dataset, known }) => `${dataset.name} ${known}`))];

it('the likelihood grid is 15 methods on four datasets with five seeds', async () => {
  const cells = await cellsOf('likelihood');
  expect(groupsOf(cells)).toEqual(['rostd 100', 'rostd-coarse 100', 'snips 75', 'snips 25']);
  expect(cells).toHaveLength(300);
});

it('the open-world grid is Table 1, and the ablation has Table 3 on CLINC 25% alone', async () => {
  expect(await cellsOf('open-world')).toHaveLength(9 * 2 * 5);
  const cells = await cellsOf('odist-ablation');
  expect(groupsOf(cells.filter(({ method }) => method === 'odist-no-boundary'))).toHaveLength(9);
  expect(groupsOf(cells.filter(({ method }) => method === 'word-delete'))).toEqual(['clinc150 25']);
  expect(await cellsOf('odist-ablation', { method: ['word-delete'], dataset: ['banking'] })).toHaveLength(15);
});

it("--paper selects the paper's setting, where a grid has one", async () => {
  const [adb, odist] = await cellsOf('open-world', { paper: true, dataset: ['stackoverflow'] });
  expect(adb.options).toEqual({ epochs: 100, batchSize: 128, learningRate: 2e-5 });
  expect(odist.options).toEqual({ ...adb.options, sources: 'all', filter: 'facebook/bart-large-mnli' });
  await expect(cellsOf('quick', { paper: true })).rejects.toThrow('no "paper" options');
});

it('gives each method only the shared options that it has, and records those off the default', async () => {
  const cells = await cellsOf('likelihood', {
    dataset: ['snips'],
    known: [75],
    seeds: [3],
    method: ['gen', 'simple', 'kernel'],
  });
  expect(cells.map(({ options }) => options)).toEqual([{ batchSize: 64, vectors: 'glove' }, { batchSize: 64 }, {}]);
});

it.each([
  [{ known: [75] }, ['snips 75']],
  [{ dataset: ['snips'] }, ['snips 75', 'snips 25']],
  [{ dataset: ['rostd', 'banking'], known: [50] }, ['rostd 50', 'banking 50']],
  [{ known: [50] }, ['rostd 50', 'rostd-coarse 50', 'snips 50']],
])('filters by %j', async (filters, groups) => {
  expect(groupsOf(await cellsOf('likelihood', filters))).toEqual(groups);
});

it('the example sweeps every noise rate with every background size', async () => {
  const cells = await cellsOf(fileURLToPath(new URL('../examples/noise-sweep.yaml', import.meta.url)));
  expect(cells).toHaveLength(1 + 4 * 3);
  expect(cells.at(-1).options).toMatchObject({ noiseRate: 0.7, backgroundSize: 256 });
});

it.each([
  ['datasets: [atis]\nmethods: [msp]', /Unknown dataset "atis". Valid: .*rostd/],
  ['datasets: [sample]\nmethods: [svm]', /Unknown method "svm". Valid: .*kernel/],
  ['datasets: [sample]\nmethods: [msp]\noptions: {epoch: 2}', /Unknown option "epoch". Valid: epochs/],
  ['datasets: [sample]\nmethods: [{name: knn, options: {epochs: 2}}]', /Unknown knn option "epochs"/],
  ['datasets: [sample]\nmethods: [gen-uniroot]\noptions: {noiseRate: 2}', /"noiseRate" cannot be 2/],
  ['dataset: [sample]\nmethods: [msp]', /grid.yaml: Unknown key "dataset". Valid: title, datasets/],
  ['datasets: [{name: mine, train: a.csv}]\nmethods: [msp]', /datasets\[0\]: .*needs both/],
  ['datasets: [{name: "=1+1", train: a, test: b}]\nmethods: [msp]', /starts with a letter/],
  ['datasets: [sample]\nmethods: [msp\nseeds: 1', /grid.yaml, line 3/],
])('refuses %j', async (content, message) => {
  const file = join(await temporaryFolder(), 'grid.yaml');
  await writeFile(file, content);
  await expect(cellsOf(file)).rejects.toThrow(message);
});

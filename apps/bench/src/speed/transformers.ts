// The rates of the steps that ADB and ODIST spend their time in. Loading a model is not timed, and nothing is cached.
import { cpus } from 'node:os';
import { Cache } from '@ood/core';
import { loadDataset } from '@ood/data';
import { FILLER, FILTER, findModel, type Role, TUNED_ENCODER } from '@ood/models';
import { likeLengths, trainNetwork } from '@ood/models/networks';
import {
  type Gap,
  type LabelledStates,
  openFrozenBert,
  openMaskFiller,
  openPairClassifier,
  startBackend,
  trainableTop,
} from '@ood/models/transformers';
import { formatTable } from '@ood/report';

const EPOCHS = 2;
const backend = await startBackend({ training: true, onWarning: console.error });
const find = (role: Role, name = role.example): ReturnType<typeof findModel> =>
  findModel(name, role, { cache: new Cache() });
const everyNth = async (dataset: string, n: number): Promise<string[]> =>
  (await loadDataset(dataset)).train.filter((_, row) => row % n === 0).map(({ text }) => text);
const rows: string[][] = [];

async function time<Result>(work: string, items: number, run: () => Promise<Result>): Promise<Result> {
  const start = performance.now();
  const result = await run();
  const rate = items / ((performance.now() - start) / 1000);
  rows.push([work, String(items), rate.toFixed(1), ((process.resourceUsage().maxRSS * 1024) / 1e9).toFixed(1)]);
  return result;
}

/** Runs of three words, so that a peer can mask the same spans with no tagger. */
function gapsOf(source: string): (Gap & { source: string })[] {
  const words = source.split(/\s+/);
  return Array.from({ length: words.length > 3 ? Math.ceil(words.length / 3) : 0 }, (_, span) => ({
    source,
    before: words.slice(0, 3 * span).join(' '),
    after: ['', ...words.slice(3 * span + 3)].join(' '),
  }));
}

const texts = await everyNth('banking', 12);
const files = await find(TUNED_ENCODER);
const bert = await openFrozenBert(files, { trainedLayers: 1, maxTokens: 55 }, backend);
await bert.read(['warm up']);
const read = await time("Texts through BERT's eleven frozen layers", texts.length, () => bert.read(texts));

const top = await trainableTop(files.model, bert, 19);
const items = read.map(({ states }, row) => ({ states, label: row % 19, count: 1 }));
const sampler = likeLengths(({ states }: LabelledStates) => states.rows);
await time('Texts that train its last layer', EPOCHS * items.length, () =>
  trainNetwork(top, items, { backend, sampler, epochs: EPOCHS, batchSize: 128, learningRate: 3e-4, seed: 0 }),
);

const gaps = (await everyNth('clinc150', 500)).flatMap(gapsOf);
const filler = await openMaskFiller(await find(FILLER), backend);
const fills = await time('Masks filled, beam 5', gaps.length, () => filler.fill(gaps, { beams: 5 }));
filler.dispose();

const pairs = gaps.map(({ source }, row) => [source, fills[row][1]] as const).slice(0, 48);
for (const name of [FILTER.example, 'facebook/bart-large-mnli']) {
  const classifier = await openPairClassifier(await find(FILTER, name), backend);
  await classifier.logits([['warm', 'up']]);
  await time(`Pairs through ${name}`, pairs.length, () => classifier.logits(pairs));
  classifier.dispose();
}

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}, ${backend.name}\n`);
const header = ['Work', 'Items', 'A second', 'Peak GB so far'];
console.log(formatTable({ header, rows, align: ['left', 'right', 'right', 'right'] }));

import { Cache } from '@ood/core';
import { loadDataset } from '@ood/data';
import type { TensorBackend } from '@ood/engine/tensors';
import { FILLER, FILTER, findModel, type ModelFiles, type Role, TUNED_ENCODER } from '@ood/models';
import { likeLengths, trainNetwork } from '@ood/models/networks';
import {
  type FrozenBert,
  type Gap,
  type LabelledStates,
  openFrozenBert,
  openMaskFiller,
  openPairClassifier,
  trainableTop,
} from '@ood/models/transformers';
import { topWithBatch } from '../random-top.ts';
import { timed, timeSteps, type Work } from './work.ts';

const find = (role: Role, name = role.example): Promise<ModelFiles> => findModel(name, role, { cache: new Cache() });
const everyNth = async (dataset: string, n: number): Promise<string[]> =>
  (await loadDataset(dataset)).train.filter((_, row) => row % n === 0).map(({ text }) => text);

async function warmBert(backend: TensorBackend, trainedLayers = 1): Promise<FrozenBert> {
  const bert = await openFrozenBert(await find(TUNED_ENCODER), { trainedLayers, maxTokens: 55 }, backend);
  await bert.read(['warm up']);
  return bert;
}

export const bertStep: Work = async (backend) =>
  timeSteps(backend, await topWithBatch({ hidden: 768, heads: 12 }, Array(128).fill(16)));

export const encode: Work = async (backend) => {
  const [bert, texts] = [await warmBert(backend), await everyNth('banking', 16)];
  return timed(() => bert.read(texts));
};

export const bertEpoch: Work = async (backend) => {
  // What the states hold does not change the time, so the embeddings stand in for the eleventh layer's output.
  const embeddings = await warmBert(backend, 12);
  const read = await embeddings.read(await everyNth('banking', 6));
  const items = read.map(({ states }, row) => ({ states, label: row % 19, count: 1 }));
  const top = await trainableTop(
    { config: embeddings.config, depth: 11 },
    { classes: 19, file: (await find(TUNED_ENCODER)).model },
  );
  const sampler = likeLengths(({ states }: LabelledStates) => states.rows);
  return timed(() =>
    trainNetwork(top, items, { backend, sampler, epochs: 1, batchSize: 128, learningRate: 3e-4, seed: 0 }),
  );
};

/** Runs of three words, so that a peer can mask the same spans with no tagger. */
function gapsOf(text: string): Gap[] {
  const words = text.split(/\s+/);
  return Array.from({ length: words.length > 3 ? Math.ceil(words.length / 3) : 0 }, (_, span) => ({
    before: words.slice(0, 3 * span).join(' '),
    after: ['', ...words.slice(3 * span + 3)].join(' '),
  }));
}

export const fill: Work = async (backend) => {
  const gaps = (await everyNth('clinc150', 500)).flatMap(gapsOf);
  const filler = await openMaskFiller(await find(FILLER), backend);
  await filler.fill([{ before: 'warm ', after: '' }], { beams: 1 });
  return timed(() => filler.fill(gaps, { beams: 5 }));
};

export const largeFilter: Work = async (backend) => {
  const texts = await everyNth('clinc150', 500);
  const classifier = await openPairClassifier(await find(FILTER, 'facebook/bart-large-mnli'), backend);
  await classifier.logits([['warm', 'up']]);
  return timed(() => classifier.logits(texts.map((text) => [text, text])));
};

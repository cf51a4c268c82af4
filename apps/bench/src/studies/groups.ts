import { type Model, train } from '@ood/classifier';
import { Random } from '@ood/core';
import { type Example, loadDataset, NO_CLASS } from '@ood/data';
import { type Discovery, discover } from '@ood/review';
import { algebraOf, embed } from '@ood/review/model-tools';
import { adjustedRand, clusteringAccuracy } from './agreement.ts';
import { kMeans } from './k-means.ts';
import type { Study, StudySettings } from './study.ts';

/** It knows nothing of the texts: it brings the encoder and the reader. */
async function unrelatedModel(settings: StudySettings): Promise<Model> {
  return train((await loadDataset('sample')).train, settings);
}

/** A stray text is a group by itself. */
function groupOfEach(rows: readonly Example[], { groups }: Discovery): (string | number)[] {
  const groupOf = new Map(groups.flatMap(({ texts, name }) => texts.map((text) => [text, name] as const)));
  return rows.map(({ text }, row) => groupOf.get(text) ?? row);
}

const K_MEANS_SEEDS = [0, 1, 2];

/** On the vectors that `discover` starts from, as a mean over seeds. */
async function ariOfKMeans(model: Model, log: string[], labels: string[]): Promise<number> {
  const requests = (await model.predict(log)).map(({ text, readAs }) => readAs ?? text);
  const [vectors, algebra] = [await embed(model, requests), await algebraOf(model)];
  let total = 0;
  for (const seed of K_MEANS_SEEDS)
    total += adjustedRand(labels, await kMeans(vectors, new Set(labels).size, new Random(seed), algebra));
  return total / K_MEANS_SEEDS.length;
}

const groupFigures = {
  intents: 'Intents',
  accuracy: 'Accuracy, count given',
  ari: 'ARI, count given',
  ariKMeans: 'ARI of k-means, count given',
  found: 'Groups found',
  ariFound: 'ARI, no count',
  ariKept: 'Share of the ARI kept with no count',
  strays: 'Texts left in no group',
};

export const groups: Study<keyof typeof groupFigures> = {
  name: 'groups',
  caption: 'Grouping every test row of an intent, with no labels',
  datasets: ['banking', 'clinc150', 'stackoverflow', 'insurance'],
  // `discover` leaves nothing to chance.
  seeds: [0],
  figures: groupFigures,
  async measure({ test }, _seed, settings) {
    const rows = test.filter(({ label }) => label !== NO_CLASS);
    const [log, labels] = [rows.map(({ text }) => text), rows.map(({ label }) => label)];
    const intents = new Set(labels).size;
    const model = await unrelatedModel(settings);
    const { onProgress } = settings;
    const given = groupOfEach(rows, await discover(model, log, { all: true, groups: intents, onProgress }));
    const found = await discover(model, log, { all: true, onProgress });
    const ariKMeans = await ariOfKMeans(model, log, labels);
    await model.dispose();
    const [ari, ariFound] = [adjustedRand(labels, given), adjustedRand(labels, groupOfEach(rows, found))];
    return {
      intents,
      accuracy: 100 * clusteringAccuracy(labels, given),
      ari: 100 * ari,
      ariKMeans: 100 * ariKMeans,
      found: found.groups.length,
      ariFound: 100 * ariFound,
      ariKept: (100 * ariFound) / ari,
      strays: (100 * found.strays.length) / rows.length,
    };
  },
};

const [NEW_INTENTS, NOISE] = [8, 200];
const strayFigures = {
  ari: 'ARI of the intents',
  grouped: 'Their texts in a group',
  leftOut: 'Out-of-scope texts in none',
};

export const strays: Study<keyof typeof strayFigures> = {
  name: 'strays',
  caption: `The test rows of ${NEW_INTENTS} intents among ${NOISE} out-of-scope ones, with no count given`,
  datasets: ['clinc150'],
  seeds: [0, 1, 2, 3, 4],
  figures: strayFigures,
  async measure({ test }, seed, settings) {
    const shuffled = new Random(seed).shuffle(test);
    const intents = [...new Set(shuffled.map(({ label }) => label))]
      .filter((label) => label !== NO_CLASS)
      .slice(0, NEW_INTENTS);
    const rows = shuffled.filter(({ label }) => intents.includes(label));
    const noise = shuffled.filter(({ label }) => label === NO_CLASS).slice(0, NOISE);
    const model = await unrelatedModel(settings);
    const found = await discover(
      model,
      [...rows, ...noise].map(({ text }) => text),
      { all: true },
    );
    await model.dispose();
    const left = new Set(found.strays);
    const strayShare = (among: Example[]): number =>
      (100 * among.filter(({ text }) => left.has(text)).length) / among.length;
    const ari = adjustedRand(
      rows.map(({ label }) => label),
      groupOfEach(rows, found),
    );
    return { ari: 100 * ari, grouped: 100 - strayShare(rows), leftOut: strayShare(noise) };
  },
};

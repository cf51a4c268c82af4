import { Random } from '@ood/core';
import { NO_CLASS } from '@ood/data';
import { check } from '@ood/review';
import type { Study } from './study.ts';

const WRONG_SHARE = 0.05;

const figures = {
  averagePrecision: 'Average precision',
  recall: 'Changed labels found',
  precision: 'Suspects that were changed labels',
};

export const wrongLabels: Study<keyof typeof figures> = {
  name: 'wrong-labels',
  caption: 'The test rows as examples, with 5% of their labels replaced at random',
  datasets: ['banking', 'clinc150'],
  seeds: [0, 1, 2],
  figures,
  async measure({ test }, seed, { cachePredictions: _, ...settings }) {
    const random = new Random(seed);
    const rows = test.filter(({ label }) => label !== NO_CLASS).map((row, line) => ({ ...row, line }));
    const labels = [...new Set(rows.map(({ label }) => label))];
    const planted = random.shuffle(rows).slice(0, Math.ceil(WRONG_SHARE * rows.length));
    for (const row of planted)
      row.label = labels.filter((label) => label !== row.label)[random.below(labels.length - 1)];

    const { suspects } = await check(rows, { ...settings, seed });
    const lines = new Set<number | null>(planted.map(({ line }) => line));
    // A planted row that is not listed adds nothing.
    const ranks = suspects.flatMap(({ line }, index) => (lines.has(line) ? [index + 1] : []));
    return {
      averagePrecision: (100 * ranks.reduce((total, rank, hit) => total + (hit + 1) / rank, 0)) / planted.length,
      recall: (100 * ranks.length) / planted.length,
      precision: (100 * ranks.length) / Math.max(1, suspects.length),
    };
  },
};

import { DEFAULT_ENCODER } from '@ood/models';
import { means, pick, readCommitted, type Tables, type Task, withDeviation } from './committed.ts';
import { code, GANGAL, OPEN_WORLD, paper, TITLES } from './tasks.ts';

const BASELINES = ['energy', 'knn', 'mahalanobis'];
const TUNED_AND_NOT = [{ tuning: 'auto' }, { tuning: 0 }];

const USUAL = { encoder: DEFAULT_ENCODER, effort: 'normal', tuning: 'auto' };

export const KERNEL_TABLES: Tables = {
  accuracy: [
    'modern',
    (rows) => [
      ['Known classes', '`kernel`', 'Known F1 of `kernel`', ...BASELINES.map(code), 'Best published'],
      ...OPEN_WORLD.map((task) => [
        task.title,
        withDeviation(pick(rows, task, 'kernel'), 'accuracy'),
        means(pick(rows, task, 'kernel'), 'f1Known'),
        ...BASELINES.map((method) => means(pick(rows, task, method), 'accuracy')),
        paper(task, 'best', 'accuracy'),
      ]),
    ],
  ],
  detection: [
    'modern',
    (rows) => [
      ['Dataset', ...['kernel', ...BASELINES].map(code)],
      ...[...GANGAL, { title: 'CLINC, 5,500 rows', dataset: 'clinc150-full', known: 100 }].map((task) => [
        task.title,
        ...['kernel', ...BASELINES].map((method) => means(pick(rows, task, method), 'auroc', 'fpr95')),
      ]),
    ],
  ],
  'few-shot': [
    'few-shot',
    (rows) => [
      [
        'Dataset',
        'Examples',
        'Accuracy',
        'Known F1',
        'AUROC',
        'False rejects',
        'Untuned accuracy / AUROC',
        '`knn` accuracy',
      ],
      ...Object.entries(TITLES).flatMap(([dataset, title]) =>
        [1, 2, 5, 10].map((shots) => {
          const task = { title, dataset, known: 50, shots };
          const [kernel, untuned] = TUNED_AND_NOT.map((options) => pick(rows, task, 'kernel', { options }));
          const figures = (['f1Known', 'auroc', 'falseReject'] as const).map((figure) => means(kernel, figure));
          return [
            title,
            String(shots),
            withDeviation(kernel, 'accuracy'),
            ...figures,
            means(untuned, 'accuracy', 'auroc'),
            means(pick(rows, task, 'knn'), 'accuracy'),
          ];
        }),
      ),
    ],
  ],
  'near-misses': [
    'near-misses',
    (rows) => [
      [
        'Dataset',
        'Examples an intent',
        'AUROC',
        'AUROC, untuned',
        'Near misses rejected',
        'Rejected, untuned',
        "Li et al.'s BERT, AUROC",
      ],
      ...(['banking', 'clinc150'] as const).flatMap((name) =>
        [10, undefined].map((shots) => {
          const task = { title: TITLES[name], dataset: `${name}-near-misses`, known: 100, shots };
          const sides = TUNED_AND_NOT.map((options) => pick(rows, task, 'kernel', { options }));
          const figures = (['auroc', 'recallOpen'] as const).flatMap((figure) =>
            sides.map((side) => means(side, figure)),
          );
          return [task.title, String(shots ?? 'all'), ...figures, shots ? '' : paper(task, 'bert', 'auroc')];
        }),
      ),
    ],
  ],
  encoders: [
    'encoders',
    (rows) => {
      const variants = [{ encoder: 'static' }, { tuning: 0 }, USUAL];
      const cells = (tasks: Task[]): string[] =>
        variants.map((options) =>
          means(
            tasks.flatMap((task) => pick(rows, task, 'kernel', { options })),
            'accuracy',
            'auroc',
          ),
        );
      return [
        ['Known classes', '`--encoder static`', 'Untuned', 'The default'],
        ...OPEN_WORLD.map((task) => [task.title, ...cells([task])]),
        ['Mean', ...cells(OPEN_WORLD)],
      ];
    },
  ],
  effort: [
    'effort',
    async (ofTen) => {
      const ofAll = (await readCommitted('encoders')).filter(({ seed }) => seed === '0');
      const row = (name: keyof typeof TITLES, shots?: number): string[] => {
        const tasks = OPEN_WORLD.filter(({ dataset }) => dataset === name).map((task) => ({ ...task, shots }));
        const cells = [USUAL, { effort: 'high' }].map((options) =>
          means(
            tasks.flatMap((task) => pick(shots ? ofTen : ofAll, task, 'kernel', { options })),
            'accuracy',
            'auroc',
          ),
        );
        return [TITLES[name], String(shots ?? 'all'), ...cells];
      };
      return [
        ['Dataset', 'Examples an intent', 'The default', '`--effort high`'],
        ...[row('banking', 10), row('clinc150', 10), row('banking'), row('clinc150'), row('stackoverflow')],
      ];
    },
  ],
};

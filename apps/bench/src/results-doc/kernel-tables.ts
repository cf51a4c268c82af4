import { DEFAULT_ENCODER } from '@ood/models';
import { means, pick, type Tables, type Task, withDeviation } from './committed.ts';
import { code, GANGAL, OPEN_WORLD, paper, TITLES } from './tasks.ts';

const BASELINES = ['energy', 'knn', 'mahalanobis'];

export const KERNEL_TABLES: Tables = {
  accuracy: [
    'modern',
    (rows) => [
      ['Known classes', '`kernel`', 'Its known F1', ...BASELINES.map(code), 'Best published'],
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
      ['Dataset', 'Examples', 'Accuracy', 'Known F1', 'AUROC', 'False rejects', '`knn` accuracy'],
      ...Object.entries(TITLES).flatMap(([dataset, title]) =>
        [1, 2, 5, 10].map((shots) => {
          const [kernel, knn] = ['kernel', 'knn'].map((method) =>
            pick(rows, { title, dataset, known: 50, shots }, method),
          );
          const figures = (['f1Known', 'auroc', 'falseReject'] as const).map((figure) => means(kernel, figure));
          return [title, String(shots), withDeviation(kernel, 'accuracy'), ...figures, means(knn, 'accuracy')];
        }),
      ),
    ],
  ],
  encoders: [
    'encoders',
    (rows) => {
      const variants = [{ encoder: 'static' }, { encoder: DEFAULT_ENCODER, effort: 'normal' }, { effort: 'high' }];
      const cells = (tasks: Task[]): string[] =>
        variants.map((options) =>
          means(
            tasks.flatMap((task) => pick(rows, task, 'kernel', { options })),
            'accuracy',
            'auroc',
          ),
        );
      return [
        ['Dataset', '`--encoder static`', 'The default', '`--effort high`'],
        ...Object.entries(TITLES).map(([name, title]) => [
          title,
          ...cells(OPEN_WORLD.filter(({ dataset }) => dataset === name)),
        ]),
        ['Mean', ...cells(OPEN_WORLD)],
      ];
    },
  ],
};

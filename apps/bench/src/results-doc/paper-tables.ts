import { loadGrid } from '../grid.ts';
import type { Figure } from '../result.ts';
import {
  type Choice,
  type CommittedRow,
  means,
  pick,
  readCommitted,
  type Tables,
  type Task,
  withDeviation,
} from './committed.ts';
import { code, GANGAL, OPEN_WORLD, paper } from './tasks.ts';

const QUARTERS = OPEN_WORLD.filter(({ known }) => known === 25);
const titlesOf = (tasks: Task[]): string[] => tasks.map(({ title }) => title);

const inBrackets = (figure: string): string => figure && ` (${figure})`;

/** A row for each task and method that has been run, with the paper's figures in brackets. */
function besidePaper(rows: CommittedRow[], figures: Record<string, Figure>): string[][] {
  const methods = [...new Set(rows.map(({ method }) => method))];
  const body = OPEN_WORLD.flatMap((task) =>
    methods.flatMap((method) => {
      const own = pick(rows, task, method);
      const cells = Object.values(figures).map(
        (figure) => withDeviation(own, figure) + inBrackets(paper(task, method, figure)),
      );
      return own.length > 0 ? [[task.title, code(method), ...cells, String(own.length)]] : [];
    }),
  );
  return [['Known classes', 'Method', ...Object.keys(figures), 'Seeds'], ...body];
}

function variants(
  rows: CommittedRow[],
  figures: Figure[],
  choices: [title: string, method: string, Choice][],
): string[][] {
  const cells = (method: string, choice: Choice): string[] =>
    QUARTERS.map((task) => means(pick(rows, task, method, choice), ...figures));
  return [
    ['Variant', ...titlesOf(QUARTERS)],
    ...choices.map(([title, method, choice]) => [title, ...cells(method, choice)]),
  ];
}

export const PAPER_TABLES: Tables = {
  likelihood: [
    'likelihood',
    async (rows) => [
      ['Method', ...titlesOf(GANGAL)],
      ...(await loadGrid('likelihood')).methods.map(({ name }) => [
        code(name),
        ...GANGAL.map((task) => {
          const [test, validation] = [pick(rows, task, name), pick(rows, task, name, { split: 'validation' })];
          const theirs = inBrackets(paper(task, name, 'auroc'));
          return test.length === 0
            ? `not run${theirs}`
            : `${means(test, 'auroc')} / ${means(validation, 'auroc')}${theirs}`;
        }),
      ]),
    ],
  ],
  vocabulary: [
    'vocabulary',
    async (allSplits) => {
      const protocols = [await readCommitted('likelihood'), allSplits];
      return [
        ['Dataset', 'Method', 'Training words', 'Words of all splits', 'The paper'],
        ...GANGAL.filter(({ dataset }) => dataset === 'snips').flatMap((task) =>
          ['gen', 'gen-unigram'].map((method) => [
            task.title,
            code(method),
            ...protocols.map((rows) => withDeviation(pick(rows, task, method, { split: 'validation' }), 'auroc')),
            paper(task, method, 'auroc'),
          ]),
        ),
      ];
    },
  ],
  'open-world': [
    'open-world',
    (rows) => besidePaper(rows, { Accuracy: 'accuracy', 'Open F1': 'f1Open', 'Known F1': 'f1Known' }),
  ],
  ablation: [
    'odist-ablation',
    (rows) => besidePaper(rows, { Precision: 'precisionOpen', Recall: 'recallOpen', F1: 'f1Open' }),
  ],
  rules: [
    'odist-gains',
    (rows) =>
      variants(
        rows,
        ['accuracy', 'f1Known'],
        [
          ['`adb`', 'adb', { options: { rule: 'adb' } }],
          ['`adb` with Eq. 2', 'adb', { options: { rule: 'odist' } }],
          ['`odist` with the added ball: Eq. 2 as printed', 'odist', { options: { rule: 'odist', addedBall: true } }],
          ['`odist`', 'odist', { options: { rule: 'odist', addedBall: false } }],
          ["`odist` with ADB's rule and the added ball", 'odist', { options: { rule: 'adb', addedBall: true } }],
          ["`odist` with ADB's rule", 'odist', { options: { rule: 'adb', addedBall: false } }],
        ],
      ),
  ],
  negatives: [
    'odist-gains',
    (rows) =>
      variants(
        rows,
        ['accuracy', 'f1Known', 'auroc'],
        (['validation', 'test'] as const).flatMap((split) =>
          [0, 10].map((sources): [string, string, Choice] => [
            `\`sources=${sources}\`, ${split}`,
            'kernel',
            { split, options: { sources } },
          ]),
        ),
      ),
  ],
};

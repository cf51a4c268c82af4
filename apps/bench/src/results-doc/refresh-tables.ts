import { formatTable } from '@ood/report';
import { loadGrid } from '../grid.ts';
import { readPublished } from '../published.ts';
import type { Figure } from '../result.ts';
import { type Choice, means, pick, type Row, readCommitted, rounded, type Task, withDeviation } from './committed.ts';

const TITLES = { banking: 'Banking', clinc150: 'CLINC', stackoverflow: 'StackOverflow' };
const OPEN_WORLD: Task[] = Object.entries(TITLES).flatMap(([dataset, title]) =>
  [25, 50, 75].map((known) => ({ title: `${title} ${known}%`, dataset, known })),
);
const QUARTERS = OPEN_WORLD.filter(({ known }) => known === 25);
const GANGAL: Task[] = [
  { title: 'ROSTD', dataset: 'rostd', known: 100 },
  { title: 'ROSTD-coarse', dataset: 'rostd-coarse', known: 100 },
  { title: 'SNIPS 75%', dataset: 'snips', known: 75 },
  { title: 'SNIPS 25%', dataset: 'snips', known: 25 },
];
const BASELINES = ['energy', 'knn', 'mahalanobis'];

const published = await readPublished();
const code = (name: string): string => `\`${name}\``;
const titlesOf = (tasks: Task[]): string[] => tasks.map(({ title }) => title);

function paper({ dataset, known }: Task, method: string, figure: Figure): string {
  const value = published.find(
    (row) => [row.dataset, row.known, row.method].join() === [dataset, known, method].join(),
  )?.[figure];
  return value ? rounded(value) : '';
}

const inBrackets = (figure: string): string => figure && ` (${figure})`;

/** A row for each task and method that has been run, with the paper's figures in brackets. */
function besidePaper(rows: Row[], figures: Record<string, Figure>): string[][] {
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

function variants(rows: Row[], figures: Figure[], choices: [title: string, method: string, Choice][]): string[][] {
  const cells = (method: string, choice: Choice): string[] =>
    QUARTERS.map((task) => means(pick(rows, task, method, choice), ...figures));
  return [
    ['Variant', ...titlesOf(QUARTERS)],
    ...choices.map(([title, method, choice]) => [title, ...cells(method, choice)]),
  ];
}

/** By name: the grid that a table is made from, and its rows with their header. */
export type Tables = Record<string, [grid: string, (rows: Row[]) => string[][] | Promise<string[][]>]>;

const TABLES: Tables = {
  accuracy: [
    'modern',
    (rows) => [
      ['Known classes', '`kernel`', 'Its known F1', ...BASELINES.map(code), 'ADB', 'ODIST', 'Best published'],
      ...OPEN_WORLD.map((task) => [
        task.title,
        withDeviation(pick(rows, task, 'kernel'), 'accuracy'),
        means(pick(rows, task, 'kernel'), 'f1Known'),
        ...BASELINES.map((method) => means(pick(rows, task, method), 'accuracy')),
        ...['adb', 'odist', 'best'].map((method) => paper(task, method, 'accuracy')),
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
        [5, 10].map((shots) => {
          const [kernel, knn] = ['kernel', 'knn'].map((method) =>
            pick(rows, { title, dataset, known: 50, shots }, method),
          );
          const figures = (['f1Known', 'auroc', 'falseReject'] as const).map((figure) => means(kernel, figure));
          return [title, String(shots), withDeviation(kernel, 'accuracy'), ...figures, means(knn, 'accuracy')];
        }),
      ),
    ],
  ],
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
            : `${means(test, 'auroc')} / ${means(validation, 'auroc')}${theirs} ×${test.length}`;
        }),
      ]),
    ],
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

/** Writes each table of a page anew from the committed results. A table follows a comment that names it. */
export async function refreshTables(page: string, tables: Tables = TABLES): Promise<string> {
  let refreshed = page;
  for (const [name, [grid, build]] of Object.entries(tables)) {
    const [header, ...rows] = await build(await readCommitted(grid));
    const align = header.map((title, column) =>
      column === 0 || title === 'Method' ? ('left' as const) : ('right' as const),
    );
    const place = new RegExp(`(<!-- table: ${name} -->\n\n)(?:\\|.*\n)*`);
    if (!place.test(page)) throw new Error(`The page has no place for the table "${name}".`);
    refreshed = refreshed.replace(place, (_, comment) => `${comment}${formatTable({ header, rows, align })}\n`);
  }
  return refreshed;
}

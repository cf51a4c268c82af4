import { loadGrid } from '../grid.ts';
import type { Figure } from '../result.ts';
import {
  type Choice,
  type CommittedRow,
  means,
  pairedLead,
  pick,
  readCommitted,
  signed,
  type Tables,
  type Task,
  withDeviation,
} from './committed.ts';
import { code, GANGAL, OPEN_WORLD, paper } from './tasks.ts';

const QUARTERS = OPEN_WORLD.filter(({ known }) => known === 25);
const STACK_OVERFLOW = QUARTERS.find(({ dataset }) => dataset === 'stackoverflow') as Task;
const titlesOf = (tasks: Task[]): string[] => tasks.map(({ title }) => title);

const inBrackets = (figure: string): string => figure && ` (${figure})`;

/** Means, each with the paper's figure in brackets. */
const besidePaper = (rows: CommittedRow[], task: Task, method: string, ...figures: Figure[]): string[] =>
  figures.map((figure) => means(rows, figure) + inBrackets(paper(task, method, figure)));

const papersLead = (task: Task): string =>
  signed(Number(paper(task, 'odist', 'accuracy')) - Number(paper(task, 'adb', 'accuracy')));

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
    (rows) => [
      [
        'Known classes',
        '`adb`',
        '`odist`',
        'Lead of `odist`',
        "The paper's lead",
        '`adb`, known F1',
        '`odist`, known F1',
      ],
      ...OPEN_WORLD.map((task) => {
        const [adb, odist] = [pick(rows, task, 'adb'), pick(rows, task, 'odist')];
        const both = (figure: Figure): string[] => [
          ...besidePaper(adb, task, 'adb', figure),
          ...besidePaper(odist, task, 'odist', figure),
        ];
        const leads = [pairedLead(odist, adb, 'accuracy'), papersLead(task)];
        return [task.title, ...both('accuracy'), ...leads, ...both('f1Known')];
      }),
    ],
  ],
  sources: [
    'odist-sources',
    (rows) => {
      const alone = ['precisionOpen', 'recallOpen'] as const;
      const adb = pick(rows, STACK_OVERFLOW, 'adb');
      return [
        ['Sources a class', 'Accuracy', 'Lead over `adb`', "Added class's precision", 'Its recall'],
        ['None (`adb`)', withDeviation(adb, 'accuracy'), '', '', ''],
        ...[20, 100, 'all'].map((sources) => {
          const [odist, addedClass] = ['odist', 'odist-no-boundary'].map((method) =>
            pick(rows, STACK_OVERFLOW, method, { options: { sources } }),
          );
          return [
            String(sources),
            withDeviation(odist, 'accuracy'),
            pairedLead(odist, adb, 'accuracy'),
            ...alone.map((figure) => means(addedClass, figure)),
          ];
        }),
        [
          'The paper: all',
          paper(STACK_OVERFLOW, 'odist', 'accuracy'),
          papersLead(STACK_OVERFLOW),
          ...alone.map((figure) => paper(STACK_OVERFLOW, 'odist-no-boundary', figure)),
        ],
      ];
    },
  ],
  schedule: [
    'odist-schedule',
    async (rows) => {
      const withLargeFilter = await readCommitted('odist-paper');
      const line = (title: string, seeds: string[]): string[] => {
        const of = (source: CommittedRow[], method: string): CommittedRow[] =>
          pick(source, STACK_OVERFLOW, method).filter(({ seed }) => seeds.includes(seed));
        const [adb, odist, full] = [of(rows, 'adb'), of(rows, 'odist'), of(withLargeFilter, 'odist')];
        const lead = pairedLead(odist, adb, 'accuracy');
        return [title, means(adb, 'accuracy'), means(odist, 'accuracy'), lead, means(full, 'accuracy')];
      };
      const seeds = [...new Set(rows.map(({ seed }) => seed))];
      return [
        ['Seed', '`adb`', '`odist`, small filter', 'Its lead', '`odist --paper`'],
        ...seeds.map((seed) => line(seed, [seed])),
        line('Mean', seeds),
      ];
    },
  ],
  baselines: [
    'open-baselines',
    async (rows) => {
      const methods = (await loadGrid('open-baselines')).methods.map(({ name }) => name);
      return [
        ['Known classes', ...methods.map(code)],
        ...OPEN_WORLD.map((task) => [
          task.title,
          ...methods.flatMap((method) => besidePaper(pick(rows, task, method), task, method, 'accuracy')),
        ]),
      ];
    },
  ],
  ablation: [
    'odist-ablation',
    (rows) => [
      ['Known classes', 'Method', 'Precision', 'Recall', 'Seeds'],
      ...OPEN_WORLD.flatMap((task) =>
        [...new Set(rows.map(({ method }) => method).filter((method) => method !== 'odist'))].flatMap((method) => {
          const own = pick(rows, task, method);
          const cells = besidePaper(own, task, method, 'precisionOpen', 'recallOpen');
          return own.length > 0 ? [[task.title, code(method), ...cells, String(own.length)]] : [];
        }),
      ),
    ],
  ],
  rules: [
    'odist-gains',
    (rows) =>
      variants(
        rows,
        ['accuracy', 'f1Known'],
        [
          ['`adb`', 'adb', { options: { rule: 'adb' } }],
          ["`adb` with ODIST's rule", 'adb', { options: { rule: 'odist' } }],
          ["`odist`, accepting in the added class's ball", 'odist', { options: { rule: 'odist', addedBall: true } }],
          ['`odist`', 'odist', { options: { rule: 'odist', addedBall: false } }],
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
        [0, 10].map((sources) => [`\`sources=${sources}\``, 'kernel', { options: { sources } }]),
      ),
  ],
};

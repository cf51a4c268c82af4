import { meanAndDeviation } from '@ood/metrics';
import type { Table } from '@ood/report';
import type { Grid } from './grid.ts';
import type { Published } from './published.ts';
import { describeTask, type Figure, type Result } from './result.ts';

export interface CaptionedTable extends Table {
  caption: string;
}

type Layout = Pick<Grid, 'figures' | 'rankBy' | 'beside'>;

const HEADINGS: Record<Figure, string> = {
  auroc: 'AUROC',
  fpr95: 'FPR95',
  auprOod: 'AUPR-OOD',
  auprId: 'AUPR-ID',
  f1Best: 'Best F1',
  macroF1: 'Macro-F1',
  accuracy: 'Accuracy',
  f1Open: 'Open F1',
  f1Known: 'Known F1',
  precisionOpen: 'Open precision',
  recallOpen: 'Open recall',
  falseReject: 'False rejects',
};

/** A ranked table for each dataset and share of known classes. */
export function buildTables(
  results: readonly Result[],
  layout: Layout,
  published: readonly Published[],
): CaptionedTable[] {
  return groupBy(results, describeTask).map((group) => {
    const { dataset, known, shots } = group[0];
    return buildTable(
      group,
      layout,
      published.filter((row) => !shots && row.dataset === dataset && Number(row.known) === known),
    );
  });
}

function buildTable(
  results: Result[],
  { figures, rankBy, beside = [] }: Layout,
  published: Published[],
): CaptionedTable {
  const variants = groupBy(results, ({ method, options }) => `${method}\n${options}`);
  const direction = rankBy === 'fpr95' || rankBy === 'falseReject' ? -1 : 1;
  const merit = (rows: Result[]): number => {
    const mean = summarise(rows, 'test', rankBy)?.mean;
    return mean === undefined ? -Number.MAX_VALUE : direction * mean;
  };
  const sources = new Set<string>();
  const quote = (paper: Published | undefined, figure: Figure): string => {
    if (!paper?.[figure]) return '';
    sources.add(paper.source);
    return ` (${Number(paper[figure]).toFixed(1)})`;
  };
  const columns = [...figures.map((figure) => ['test', figure] as const), ['validation', rankBy] as const];

  const rows = variants
    .toSorted((a, b) => merit(b) - merit(a))
    .map((variant) => {
      const paper = published.find(({ method }) => method === variant[0].method);
      const cells = columns.map(([split, figure]) => {
        const summary = summarise(variant, split, figure);
        if (!summary) return '';
        const deviation = summary.deviation === undefined ? '' : ` ± ${summary.deviation.toFixed(1)}`;
        return summary.mean.toFixed(1) + deviation + (split === 'test' ? quote(paper, figure) : '');
      });
      const tests = variant.filter(({ split }) => split === 'test');
      const seconds = meanAndDeviation(tests.map((result) => result.seconds)).mean;
      return [nameOf(variant[0], results), ...cells, String(tests.length), seconds.toFixed(1)];
    });
  for (const paper of published.filter(({ method }) => beside.includes(method))) {
    rows.push([`${paper.method}, published`, ...figures.map((figure) => quote(paper, figure).trim())]);
  }

  const backends = [...new Set(results.map(({ backend }) => backend))].join(' and ');
  const quoted = sources.size > 0 ? `; in brackets, ${[...sources].join(' and ')}` : '';
  const header = [
    'Method',
    ...figures.map((figure) => HEADINGS[figure]),
    `Validation ${HEADINGS[rankBy]}`,
    'Seeds',
    'Seconds',
  ];
  return {
    caption: `${describeTask(results[0])}: test rows, mean ± deviation over seeds, on ${backends}${quoted}`,
    header,
    rows,
    align: header.map((_, column) => (column === 0 ? 'left' : 'right')),
  };
}

/** The method, with the options that tell it from its other variants. */
function nameOf({ method, options }: Result, all: Result[]): string {
  const parse = (text: string): Record<string, unknown> => JSON.parse(text || '{}');
  const siblings = [...new Set(all.filter((result) => result.method === method).map((result) => result.options))].map(
    parse,
  );
  const swept = Object.entries(parse(options)).filter(([name, value]) =>
    siblings.some((other) => other[name] !== value),
  );
  return [method, ...swept.map(([name, value]) => `${name}=${value}`)].join(' ');
}

function summarise(
  results: Result[],
  split: Result['split'],
  figure: Figure,
): ReturnType<typeof meanAndDeviation> | undefined {
  const values = results.flatMap((result) => (result.split === split ? (result[figure] ?? []) : []));
  return values.length > 0 ? meanAndDeviation(values) : undefined;
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return [...groups.values()];
}

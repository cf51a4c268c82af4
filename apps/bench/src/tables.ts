import { groupBy } from '@ood/core/tally';
import { meanAndDeviation } from '@ood/metrics';
import type { Table } from '@ood/report';
import type { Grid } from './grid.ts';
import type { Published } from './published.ts';
import { describeTask, type Figure, type Result } from './result.ts';

export interface CaptionedTable extends Table {
  caption: string;
}

export type Layout = Pick<Grid, 'figures' | 'rankBy' | 'beside'>;

export const HEADINGS: Record<Figure, string> = {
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
  kept: 'Right answers kept',
};

const MEANINGS: Record<Figure, string> = {
  auroc: 'How often an out-of-scope text scores above a valid one. 50 is chance.',
  fpr95: 'Valid texts turned away, when 95% of the out-of-scope ones are caught.',
  auprOod: 'How often a rejection is right, averaged over all thresholds.',
  auprId: 'How often an acceptance is right, averaged over all thresholds.',
  f1Best: 'F1 of rejecting, at the best threshold for these very rows, so it flatters.',
  macroF1: 'The mean of the F1 of accepting and of rejecting, at a threshold chosen on the validation rows.',
  accuracy: 'Right answers, where rejecting an out-of-scope text is right.',
  f1Open: 'F1 of rejecting: high where out-of-scope texts are caught and valid ones are not.',
  f1Known: 'The mean F1 of the known intents.',
  precisionOpen: 'Rejections that were right.',
  recallOpen: 'Out-of-scope texts that were caught.',
  falseReject: 'Valid texts that were turned away.',
  kept: 'Valid texts that are still answered rightly after the change, of those that were before it.',
};

/** What each column of a table means, by its heading. */
export function columnMeanings({ figures, rankBy }: Layout): Record<string, string> {
  const explain = (figure: Figure): string[] => [
    HEADINGS[figure],
    `${MEANINGS[figure]} In percent; ${isBetterLow(figure) ? 'lower' : 'higher'} is better.`,
  ];
  return {
    ...Object.fromEntries(figures.map(explain)),
    [`Validation ${HEADINGS[rankBy]}`]:
      'The same figure on the validation rows. Choose a method or its options by this.',
    Seeds: 'How many runs were averaged. The number after ± is their standard deviation.',
    Seconds: 'The time of one run, to train and to score, from an empty cache.',
  };
}

/** A ranked table for each dataset and share of known classes. */
export function buildTables(
  results: readonly Result[],
  layout: Layout,
  published: readonly Published[],
): CaptionedTable[] {
  return [...groupBy(results, describeTask).values()].map((group) => {
    const { dataset, known, shots, change } = group[0];
    return buildTable(
      group,
      layout,
      published.filter((row) => !shots && !change && row.dataset === dataset && Number(row.known) === known),
    );
  });
}

export const isBetterLow = (figure: Figure): boolean => figure === 'fpr95' || figure === 'falseReject';

/** Methods are chosen on the validation rows, so they are ranked on those, unless one has no figure there. */
function rankingSplit(results: readonly Result[], rankBy: Figure): Result['split'] {
  const measured = variantsOf(results).filter((rows) => summarise(rows, 'test', rankBy));
  return measured.length > 0 && measured.every((rows) => summarise(rows, 'validation', rankBy)) ? 'validation' : 'test';
}

/** The heading of the column that a table is sorted by. */
export function sortedBy(results: readonly Result[], rankBy: Figure): string {
  return `${rankingSplit(results, rankBy) === 'validation' ? 'Validation ' : ''}${HEADINGS[rankBy]}`;
}

const variantsOf = (results: readonly Result[]): Result[][] => [
  ...groupBy(results, ({ method, options }) => `${method}\n${options}`).values(),
];

/** The rows of each method and set of options, the best first. */
export function rankVariants(results: readonly Result[], rankBy: Figure): Result[][] {
  const split = rankingSplit(results, rankBy);
  const merit = (rows: Result[]): number => {
    const mean = summarise(rows, split, rankBy)?.mean;
    return mean === undefined ? -Number.MAX_VALUE : isBetterLow(rankBy) ? -mean : mean;
  };
  return variantsOf(results).sort((a, b) => merit(b) - merit(a));
}

function buildTable(
  results: Result[],
  { figures, rankBy, beside = [] }: Layout,
  published: Published[],
): CaptionedTable {
  const nameOf = variantNamer(results);
  const sources = new Set<string>();
  const quote = (paper: Published | undefined, figure: Figure): string => {
    if (!paper?.[figure]) return '';
    sources.add(paper.source);
    return ` (${Number(paper[figure]).toFixed(1)})`;
  };
  const columns = [...figures.map((figure) => ['test', figure] as const), ['validation', rankBy] as const];

  const rows = rankVariants(results, rankBy).map((variant) => {
    const paper = published.find(({ method }) => method === variant[0].method);
    const cells = columns.map(([split, figure]) => {
      const summary = summarise(variant, split, figure);
      if (!summary) return '';
      const deviation = summary.deviation === undefined ? '' : ` ± ${summary.deviation.toFixed(1)}`;
      return summary.mean.toFixed(1) + deviation + (split === 'test' ? quote(paper, figure) : '');
    });
    const tests = variant.filter(({ split }) => split === 'test');
    const seconds = meanAndDeviation(tests.map((result) => result.seconds)).mean;
    return [nameOf(variant[0]), ...cells, String(tests.length), seconds.toFixed(1)];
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
    caption: `${describeTask(results[0])}: test rows, best ${sortedBy(results, rankBy)} first, mean ± deviation over seeds, on ${backends}${quoted}`,
    header,
    rows,
    align: header.map((_, column) => (column === 0 ? 'left' : 'right')),
  };
}

/** Names a variant by its method, and the options that tell it from the method's other variants. */
export function variantNamer(results: readonly Result[]): (result: Result) => string {
  const parse = (text: string): [string, unknown][] => Object.entries(JSON.parse(text || '{}'));
  const swept = new Map(
    [...groupBy(results, ({ method }) => method).values()].map((rows) => {
      const siblings = [...new Set(rows.map(({ options }) => options))].map((text) => new Map(parse(text)));
      const names = new Set(siblings.flatMap((sibling) => [...sibling.keys()]));
      return [
        rows[0].method,
        [...names].filter((name) => siblings.some((other) => other.get(name) !== siblings[0].get(name))),
      ];
    }),
  );
  return ({ method, options }) =>
    [
      method,
      ...parse(options).flatMap(([name, value]) => (swept.get(method)?.includes(name) ? `${name}=${value}` : [])),
    ].join(' ');
}

function summarise(
  results: Result[],
  split: Result['split'],
  figure: Figure,
): ReturnType<typeof meanAndDeviation> | undefined {
  const values = results.flatMap((result) => (result.split === split ? (result[figure] ?? []) : []));
  return values.length > 0 ? meanAndDeviation(values) : undefined;
}

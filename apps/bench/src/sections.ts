import { groupBy } from '@ood/core/tally';
import { meanAndDeviation } from '@ood/metrics';
import { type Lead, leadInterval } from '@ood/metrics/lead-interval';
import type { RankedMethod, Section } from '@ood/report/pages';
import type { Published } from './published.ts';
import { describeTask, type Figure, type Result } from './result.ts';
import type { CellDetail } from './run/detail.ts';
import type { CellRecord } from './run/run-cell.ts';
import {
  buildTables,
  columnMeanings,
  HEADINGS,
  isBetterLow,
  type Layout,
  rankVariants,
  variantNamer,
} from './tables.ts';

/** What the report shows of each dataset and share of known classes. */
export function buildSections(
  records: readonly CellRecord[],
  layout: Layout,
  published: readonly Published[],
): Section[] {
  const details = new Map(records.map(({ results, detail }) => [results.at(-1), detail]));
  const detailOf = (test: Result): CellDetail => details.get(test) as CellDetail;
  return [
    ...groupBy(
      records.flatMap(({ results }) => results),
      describeTask,
    ).values(),
  ].map((results) => {
    const { rankBy } = layout;
    const nameOf = variantNamer(results);
    const ranked = rankVariants(results, rankBy).map((rows) => rows.filter(({ split }) => split === 'test'));
    const hasAccuracy = ranked.every(([first]) => first.accuracy !== null);
    const merit: Figure = hasAccuracy ? 'accuracy' : 'auroc';
    const mean = (values: (number | null)[]): number => meanAndDeviation(values.map((value) => value ?? 0)).mean;
    return {
      title: describeTask(results[0]),
      table: buildTables(results, layout, published)[0],
      rankedBy: HEADINGS[rankBy],
      merit: HEADINGS[merit],
      meanings: columnMeanings(layout),
      chance: 'The interval counts two kinds of chance: the seed, and which texts happen to be the test rows.',
      methods: ranked.map((rows) => ({
        name: nameOf(rows[0]),
        seed: rows[0].seed,
        seconds: mean(rows.map(({ seconds }) => seconds)),
        merit: rows[0][merit] === null ? undefined : mean(rows.map((row) => row[merit])) / 100,
        behind: rows === ranked[0] ? undefined : behind(ranked[0], rows, rankBy, detailOf),
        // Figure 2 of Gangal et al. sets a likelihood beside its ratios.
        ratioOf: /^(simple|gen)-/.exec(rows[0].method)?.[1],
        detail: detailOf(rows[0]),
      })),
    };
  });
}

/** A seed draws the same classes for every method, so the difference within a seed is what tells. */
function behind(
  best: Result[],
  other: Result[],
  figure: Figure,
  detailOf: (test: Result) => CellDetail,
): RankedMethod['behind'] {
  const gap = (ahead: number | null = null, own: number | null = null, scale = 1): number | null =>
    ahead === null || own === null ? null : (isBetterLow(figure) ? -scale : scale) * (ahead - own);
  const leads = other.flatMap((own): Lead[] => {
    const ahead = best.find(({ seed }) => seed === own.seed);
    const whole = gap(ahead?.[figure], own[figure]);
    if (!ahead || whole === null) return [];
    const halves = detailOf(ahead).halves.map((half, at) => gap(half[figure], detailOf(own).halves[at][figure], 100));
    return [{ whole, halves }];
  });
  const interval = leadInterval(leads);
  return interval && { ...interval, seeds: leads.length };
}

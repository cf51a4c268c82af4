import { meanAndDeviation, pairedInterval } from '@ood/metrics';
import type { Section } from '@ood/report/pages';
import { groupBy } from './group-by.ts';
import type { Published } from './published.ts';
import { describeTask, type Figure, type Result } from './result.ts';
import type { CellRecord } from './run/run-cell.ts';
import { buildTables, HEADINGS, isBetterLow, type Layout, rankVariants, variantNamer } from './tables.ts';

/** What the report shows of each dataset and share of known classes. */
export function buildSections(
  records: readonly CellRecord[],
  layout: Layout,
  published: readonly Published[],
): Section[] {
  const details = new Map(records.map(({ results, detail }) => [results.at(-1), detail]));
  return groupBy(
    records.flatMap(({ results }) => results),
    describeTask,
  ).map((results) => {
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
      methods: ranked.map((rows) => ({
        name: nameOf(rows[0]),
        seed: rows[0].seed,
        seconds: mean(rows.map(({ seconds }) => seconds)),
        merit: rows[0][merit] === null ? undefined : mean(rows.map((row) => row[merit])) / 100,
        behind: rows === ranked[0] ? undefined : behind(ranked[0], rows, rankBy),
        // Figure 2 of Gangal et al. sets a likelihood beside its ratios.
        ratioOf: /^(simple|gen)-/.exec(rows[0].method)?.[1],
        detail: details.get(rows[0]) as Section['methods'][number]['detail'],
      })),
    };
  });
}

/** A seed draws the same classes for every method, so the difference within a seed is what tells. */
function behind(best: Result[], other: Result[], figure: Figure): Section['methods'][number]['behind'] {
  const bySeed = new Map(best.map((row) => [row.seed, row[figure]]));
  const pairs = other.flatMap((row) => {
    const [ahead, own] = [bySeed.get(row.seed) ?? null, row[figure]];
    return ahead === null || own === null ? [] : [isBetterLow(figure) ? [own, ahead] : [ahead, own]];
  });
  if (pairs.length < 2) return undefined;
  return {
    ...pairedInterval(
      pairs.map(([a]) => a),
      pairs.map(([, b]) => b),
    ),
    seeds: pairs.length,
  };
}

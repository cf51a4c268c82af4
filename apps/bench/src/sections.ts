import { groupBy } from '@ood/core/tally';
import { meanAndDeviation, pairedInterval } from '@ood/metrics';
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
  sortedBy,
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
  return sectionsOf(
    records.flatMap(({ results }) => results),
    layout,
    published,
    {
      chance: 'The interval counts two kinds of chance: the seed, and which texts happen to be the test rows.',
      detailOf,
      intervalOf: leadInterval,
    },
  );
}

const NO_DETAIL: CellDetail = {
  roc: [],
  precisionRecall: [],
  scores: { inScope: [], outOfScope: [] },
  mistakes: [],
  halves: [],
};

/** The same from the rows of a results.csv, which know nothing of single texts. */
export function buildSectionsOfFigures(
  results: readonly Result[],
  layout: Layout,
  published: readonly Published[],
): Section[] {
  return sectionsOf(results, layout, published, {
    chance: 'The interval counts the chance of the seed alone, and not which texts happen to be the test rows.',
    detailOf: () => NO_DETAIL,
    intervalOf: (leads) =>
      leads.length < 2
        ? undefined
        : pairedInterval(
            leads.map(({ whole }) => whole),
            leads.map(() => 0),
          ),
  });
}

/** What is known of the cells besides their figures. */
interface Evidence {
  chance: string;
  detailOf(test: Result): CellDetail;
  intervalOf(leads: Lead[]): ReturnType<typeof leadInterval>;
}

function sectionsOf(
  all: readonly Result[],
  layout: Layout,
  published: readonly Published[],
  evidence: Evidence,
): Section[] {
  const { chance, detailOf } = evidence;
  return [...groupBy(all, describeTask).values()].map((results) => {
    const { rankBy } = layout;
    const nameOf = variantNamer(results);
    const ranked = rankVariants(results, rankBy).map((rows) => rows.filter(({ split }) => split === 'test'));
    const hasAccuracy = ranked.every(([first]) => first.accuracy !== null);
    const merit: Figure = hasAccuracy ? 'accuracy' : 'auroc';
    const mean = (values: (number | null)[]): number => meanAndDeviation(values.map((value) => value ?? 0)).mean;
    return {
      title: describeTask(results[0]),
      table: buildTables(results, layout, published)[0],
      sortedBy: sortedBy(results, rankBy),
      rankedBy: HEADINGS[rankBy],
      merit: HEADINGS[merit],
      meanings: columnMeanings(layout),
      chance,
      methods: ranked.map((rows) => ({
        name: nameOf(rows[0]),
        seed: rows[0].seed,
        seconds: mean(rows.map(({ seconds }) => seconds)),
        merit: rows[0][merit] === null ? undefined : mean(rows.map((row) => row[merit])) / 100,
        behind: rows === ranked[0] ? undefined : behind(ranked[0], rows, rankBy, evidence),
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
  { detailOf, intervalOf }: Evidence,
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
  const interval = intervalOf(leads);
  return interval && { ...interval, seeds: leads.length };
}

import { groupBy, median } from '@ood/core/tally';
import { type Algebra, pickRows } from '@ood/runtime/math';
import type { Features, Lexicon } from '@ood/runtime/similarity';
import { featuresOf } from '../log/neighbourhood.ts';
import type { Embedded } from '../log/score-log.ts';
import { type Centres, centresOf, fitsOfMembers, type Member } from './centres.ts';
import { cluster } from './cluster.ts';

export interface Grouping {
  /** A text that is in none is a stray. */
  groups: { members: Member[]; leastFit: number }[];
  /** What places further texts. */
  lexicon: Lexicon;
  centres: Centres;
}

export interface GroupingOptions {
  /** With a count, every text is placed. */
  count?: number;
  /** The encoder's cosine of texts that have nothing in common. */
  unrelated: number;
  algebra: Algebra;
}

// Fits are on a scale from 0, for unrelated texts, to 1.
const MEMBER = { leastFit: 0.08, ofMedian: 0.3 };
/** Any pile of strays has a few that are alike by chance, so a small group must be tighter than a large one. */
const GROUP = { leastTexts: 3, leastFit: 0.04, whenSmall: 0.8 };
const PEELINGS = 3;
/** Strays ask for many small clusters, and so split the real groups. Past this share the rest is grouped anew. */
const MANY_STRAYS = 0.2;

export async function groupTexts(embedded: Embedded, options: GroupingOptions): Promise<Grouping> {
  const { count, algebra } = options;
  const rows = [...embedded.texts.keys()];
  const { clusters, lexicon } = await cluster(embedded, count, algebra);
  const features = featuresOf(embedded, lexicon);
  const found = [...groupBy(rows, (row) => clusters[row]).values()];

  let groups: Grouping['groups'];
  if (count === undefined) {
    const floor = (1 - lexicon.share) * options.unrelated;
    groups = await withoutStrays(found, features, floor, algebra);
    const kept = groups.flatMap(({ members }) => rowsOfMembers(members));
    if (groups.length > 2 && kept.length < (1 - MANY_STRAYS) * rows.length) {
      const rest = { texts: kept.map((row) => embedded.texts[row]), vectors: pickRows(embedded.vectors, kept) };
      const { clusters: again } = await cluster(rest, count, algebra);
      const regrouped = [...groupBy(kept.keys(), (place) => again[place]).values()];
      groups = await withoutStrays(
        regrouped.map((places) => places.map((place) => kept[place])),
        features,
        floor,
        algebra,
      );
    }
  } else {
    groups = (await fitsOfMembers(features, found, algebra)).map((members) => ({ members, leastFit: -Infinity }));
  }
  return {
    groups,
    lexicon,
    centres: centresOf(
      features,
      groups.map(({ members }) => rowsOfMembers(members)),
    ),
  };
}

const rowsOfMembers = (members: readonly Member[]): number[] => members.map(({ row }) => row);

/** Peels off the members that hardly fit, and then drops the groups that are still loose. */
async function withoutStrays(
  clusters: number[][],
  features: Features,
  floor: number,
  algebra: Algebra,
): Promise<Grouping['groups']> {
  const scaled = (share: number): number => floor + share * (1 - floor);
  const medianFit = (members: Member[]): number => median(members.map(({ fit }) => fit));
  let groups: Grouping['groups'] = [];
  for (let peeling = 0, left = clusters; peeling < PEELINGS; peeling++) {
    groups = (await fitsOfMembers(features, left, algebra))
      .map((members) => {
        const leastFit = Math.max(scaled(MEMBER.leastFit), floor + MEMBER.ofMedian * (medianFit(members) - floor));
        return { members: members.filter(({ fit }) => fit >= leastFit), leastFit };
      })
      .filter(({ members }) => members.length >= GROUP.leastTexts);
    left = groups.map(({ members }) => rowsOfMembers(members));
  }
  return groups.filter(
    ({ members }) => medianFit(members) >= scaled(GROUP.leastFit + GROUP.whenSmall / Math.sqrt(members.length)),
  );
}

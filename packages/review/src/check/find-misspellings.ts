import { groupBy } from '../group-by.ts';
import { lookalike } from '../sheet/lookalike.ts';

/** A label of many rows is meant, unless a lookalike has this many times as many. A row or two need only half of that. */
const COMMONER = 4;
/** More labels than this are a column of texts, and comparing them all would be slow. */
const MOST_COMPARED = 2000;

/**
 * The rare labels that look like slips for a common one, each with the label that it stands for. Left in, such a label
 * is an intent that draws in the right rows, and its own row cannot be doubted.
 */
export function findMisspellings(rows: readonly { label: string }[]): Map<string, string> {
  const sizes = Array.from(
    groupBy(rows, ({ label }) => label),
    ([label, { length }]) => ({ label, size: length }),
  );
  const meanings = new Map<string, string>();
  if (sizes.length > MOST_COMPARED) return meanings;
  for (const { label, size } of sizes.sort((a, b) => b.size - a.size)) {
    const least = size * (size > 2 ? COMMONER : COMMONER / 2);
    const common = sizes.filter((other) => other.size >= least && !meanings.has(other.label));
    const meant = lookalike(
      label,
      common.map((other) => other.label),
    );
    if (meant !== undefined) meanings.set(label, meant);
  }
  return meanings;
}

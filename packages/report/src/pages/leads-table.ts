import { type Content, html } from './html.ts';
import { htmlTable } from './html-table.ts';
import type { RankedMethod, Section } from './section.ts';

type Compared = Required<Pick<RankedMethod, 'name' | 'behind'>>;

const signed = (value: number): string => value.toFixed(1).replace('-', '−');

/** An interval of no width has measured no chance, so it proves nothing. */
const verdictOn = ({ behind: { low, high } }: Compared): string =>
  (low > 0 || high < 0) && signed(high) !== signed(low) ? 'real' : 'unsure';

export function leadsTable({ methods, rankedBy, chance }: Section): Content {
  if (methods.length < 2) return false;
  const rows = methods.flatMap(({ name, behind }) => (behind ? { name, behind } : []));
  if (rows.length === 0) {
    return html`<p>With one seed, or with very few test rows, a real lead cannot be told from chance. Run two seeds or more.</p>`;
  }
  const table = htmlTable<Compared>({
    caption: `The lead of ${methods[0].name} in ${rankedBy} on the test rows, in points`,
    rows,
    columns: [
      { heading: 'Over', kind: 'name', cell: ({ name }) => name },
      { heading: 'Lead', kind: 'number', cell: ({ behind }) => signed(behind.mean) },
      {
        heading: '95% interval',
        kind: 'number',
        cell: ({ behind }) => `${signed(behind.low)} to ${signed(behind.high)}`,
      },
      { heading: 'Seeds', kind: 'number', cell: ({ behind }) => String(behind.seeds) },
      { heading: 'Verdict', kind: 'name', cell: verdictOn },
    ],
  });
  return html`${table}<p class="muted">A lead is real where its interval leaves out 0; otherwise chance may explain it. Below 0, the other method is ahead. ${chance}</p>`;
}

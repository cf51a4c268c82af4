import { formatTable } from '@ood/report';
import { STUDIES, studyTable } from '../studies/run-studies.ts';
import { isCommitted, readCommitted, type Tables } from './committed.ts';
import { KERNEL_TABLES } from './kernel-tables.ts';
import { PAPER_TABLES } from './paper-tables.ts';
import { PEER_TABLES } from './peer-tables.ts';
import { READER_TABLES } from './reader-tables.ts';
import { SLOT_TABLES } from './slot-tables.ts';

const TABLES: Tables = { ...KERNEL_TABLES, ...PEER_TABLES, ...READER_TABLES, ...SLOT_TABLES, ...PAPER_TABLES };
const sharingTables = [...STUDIES.slots, ...STUDIES.peers];
for (const study of Object.values(STUDIES).flat())
  if (!sharingTables.includes(study)) TABLES[study.name] = [study.name, (rows) => studyTable(study, rows)];

/** Writes each table of a page anew from the committed results. A table follows a comment that names it. */
export async function refreshTables(page: string, tables: Tables = TABLES): Promise<string> {
  let refreshed = page;
  for (const [name, [grid, build]] of Object.entries(tables)) {
    // A study that has not been run has no table.
    if (!isCommitted(grid)) continue;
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

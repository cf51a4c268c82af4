import { studyTable } from '../studies/run-studies.ts';
import { slots } from '../studies/slots.ts';
import { readCommitted, type Tables } from './committed.ts';

/** The studies of slots have the same figures, and share one table. */
async function slotsTable(): Promise<string[][]> {
  const rows = [['Dataset', 'Examples an intent', ...Object.values(slots[0].figures)]];
  for (const study of slots) {
    const [, ...own] = studyTable(study, await readCommitted(study.name));
    const size = study.name.split('-').slice(1).join(', ');
    rows.push(...own.map(([dataset, ...figures]) => [dataset, size, ...figures]));
  }
  return rows;
}

export const SLOT_TABLES: Tables = { slots: [slots[0].name, slotsTable] };

import { readPublished } from '../published.ts';
import type { Figure } from '../result.ts';
import { rounded, type Task } from './committed.ts';

export const TITLES = { banking: 'Banking', clinc150: 'CLINC', stackoverflow: 'StackOverflow' };
export const OPEN_WORLD: Task[] = Object.entries(TITLES).flatMap(([dataset, title]) =>
  [25, 50, 75].map((known) => ({ title: `${title} ${known}%`, dataset, known })),
);
export const GANGAL: Task[] = [
  { title: 'ROSTD', dataset: 'rostd', known: 100 },
  { title: 'ROSTD-coarse', dataset: 'rostd-coarse', known: 100 },
  { title: 'SNIPS 75%', dataset: 'snips', known: 75 },
  { title: 'SNIPS 25%', dataset: 'snips', known: 25 },
];

const published = await readPublished();
export const code = (name: string): string => `\`${name}\``;

/** A published figure, or nothing. */
export function paper({ dataset, known }: Task, method: string, figure: Figure): string {
  const value = published.find(
    (row) => [row.dataset, row.known, row.method].join() === [dataset, known, method].join(),
  )?.[figure];
  return value ? rounded(value) : '';
}

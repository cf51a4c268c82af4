import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { parseRecords } from '@ood/data/csv';
import { meanAndDeviation, pairedInterval } from '@ood/metrics';
import type { Figure, Result } from '../result.ts';

/** A row of a committed results.csv, as text. */
export type CommittedRow = Record<keyof Result, string>;

export interface Task {
  title: string;
  dataset: string;
  known: number;
  shots?: number;
}

const fileOf = (grid: string): URL => new URL(`../../results/${grid}.csv`, import.meta.url);

export const isCommitted = (grid: string): boolean => existsSync(fileOf(grid));

export async function readCommitted(grid: string): Promise<CommittedRow[]> {
  return parseRecords(await readFile(fileOf(grid), 'utf8'));
}

export interface Choice {
  split?: Result['split'];
  /** Options that the rows must have, whether or not they are the default. */
  options?: Record<string, unknown>;
}

/** One method's rows for one task: one for each seed. */
export function pick(
  rows: readonly CommittedRow[],
  task: Task,
  method: string,
  { split = 'test', options = {} }: Choice = {},
): CommittedRow[] {
  const wanted = [task.dataset, task.known, task.shots ?? '', method, split].join();
  return rows.filter(
    (row) =>
      [row.dataset, row.known, row.shots, row.method, row.split].join() === wanted &&
      Object.entries(options).every(([name, value]) => JSON.parse(row.allOptions)[name] === value),
  );
}

/** Rounds halves up, as the figure is written and not as a double holds it. */
export const rounded = (value: number | string): string => (Number(value) + 1e-9).toFixed(1);

const summarise = (rows: readonly CommittedRow[], figure: Figure): ReturnType<typeof meanAndDeviation> =>
  meanAndDeviation(rows.map((row) => Number(row[figure])));

/** The means of some figures, as "1.0 / 2.0". */
export function means(rows: readonly CommittedRow[], ...figures: Figure[]): string {
  return rows.length === 0 ? 'not run' : figures.map((figure) => rounded(summarise(rows, figure).mean)).join(' / ');
}

export function withDeviation(rows: readonly CommittedRow[], figure: Figure): string {
  return rows.length < 2
    ? means(rows, figure)
    : `${means(rows, figure)} ± ${rounded(summarise(rows, figure).deviation ?? 0)}`;
}

export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${rounded(Math.abs(value))}`;

/** The mean lead of some rows over others of the same seeds, with its 95% interval if there are several. */
export function pairedLead(rows: readonly CommittedRow[], others: readonly CommittedRow[], figure: Figure): string {
  const ours = rows.map((row) => Number(row[figure]));
  const theirs = rows.map(({ seed }) => Number(others.find((other) => other.seed === seed)?.[figure]));
  if (rows.length < 2) return signed(ours[0] - theirs[0]);
  const { mean, low, high } = pairedInterval(ours, theirs);
  return `${signed(mean)} [${signed(low)}, ${signed(high)}]`;
}

/** By name: the grid that a table is made from, and its rows with their header. */
export type Tables = Record<string, [grid: string, (rows: CommittedRow[]) => string[][] | Promise<string[][]>]>;

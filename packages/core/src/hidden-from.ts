import { readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';

const [GROUP, OTHERS] = [0o070, 0o007];
const [GROUP_READS, OTHERS_READ] = [0o040, 0o004];
/** The permissions of everyone but the owner. */
export const ALL_BUT_OWNER: number = GROUP | OTHERS;

/**
 * The permissions that a file made from these may not have: those of whoever cannot read one of them. A folder stands for
 * itself and for the files in it.
 */
export function hiddenFrom(sources: readonly string[]): number {
  return sources.flatMap(statsUnder).reduce((hidden, stats) => hidden | hiddenBy(stats), 0);
}

function hiddenBy({ mode, gid }: Stats): number {
  if (mode & OTHERS_READ) return 0;
  // A new file gets the group of the process, whose members may be other people.
  return mode & GROUP_READS && gid === process.getegid?.() ? OTHERS : ALL_BUT_OWNER;
}

function statsUnder(path: string): Stats[] {
  try {
    const stats = statSync(path);
    // A pipe's permissions say nothing about what comes through it.
    if (!stats.isDirectory()) return stats.isFile() ? [stats] : [];
    const entries = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !/^(\.|node_modules$)/.test(name));
    const inside = entries.filter((entry) => !entry.isSymbolicLink());
    return [stats, ...inside.flatMap(({ name }) => statsUnder(join(path, name)))];
  } catch {
    // Nothing is made from what cannot be read.
    return [];
  }
}

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashOf } from '@ood/core';

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((file) => join(folder, file));

/** Changes with any code that a result depends on, so that someone who edits a detector never sees a stale figure. */
export function codeFingerprint(): string {
  const classifier = createRequire(import.meta.url).resolve('@ood/classifier');
  const below = ['augment', 'core', 'data', 'detectors', 'engine', 'metrics', 'models', 'noise', 'runtime'];
  const entries = [
    fileURLToPath(import.meta.url),
    classifier,
    ...below.map((name) => createRequire(classifier).resolve(`@ood/${name}`)),
  ];
  const files = entries.flatMap((entry) => filesIn(dirname(entry))).filter((file) => file.endsWith('.js'));
  return hashOf(files.map((file) => readFileSync(file)));
}

/** If an option's value is the path of a file or folder, something that changes with its contents. */
export function pathFingerprint(value: unknown): unknown {
  const stats = typeof value === 'string' ? statSync(value, { throwIfNoEntry: false }) : undefined;
  if (!stats) return value;
  return stats.isDirectory() ? filesIn(value as string).map(pathFingerprint) : [stats.size, stats.mtimeMs];
}

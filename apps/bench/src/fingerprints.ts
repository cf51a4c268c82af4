import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashOf } from '@ood/core';

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((file) => join(folder, file));

/** Changes with any code that a result depends on, so that someone who edits a detector never sees a stale figure. */
export function codeFingerprint(): string {
  const entries = new Map([['@ood/bench', fileURLToPath(import.meta.url)]]);
  function add(name: string, importer: string): void {
    if (!name.startsWith('@ood/') || entries.has(name)) return;
    const require = createRequire(importer);
    const entry = require.resolve(name);
    entries.set(name, entry);
    // In the tarballs, our packages are each other's peers.
    const { dependencies, peerDependencies } = require(join(entry, '../../package.json'));
    for (const need of Object.keys({ ...dependencies, ...peerDependencies })) add(need, entry);
  }
  add('@ood/classifier', import.meta.url);
  const files = [...entries.keys()].sort().flatMap((name) => {
    const folder = dirname(entries.get(name) as string);
    // The speed benchmarks change no result, and are not published.
    return filesIn(folder).filter((file) => file.endsWith('.js') && !file.startsWith(join(folder, 'speed', sep)));
  });
  return hashOf(files.map((file) => readFileSync(file)));
}

/** Changes with a module, and with the files that it imports by a relative path. */
export function moduleFingerprint(entry: string): string {
  const files = new Set([entry]);
  for (const file of files) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/(?:from|import|require)[\s(]*['"](\.\.?\/[^'"]+)/g)) {
      const imported = join(dirname(file), path);
      if (statSync(imported, { throwIfNoEntry: false })?.isFile()) files.add(imported);
    }
  }
  return hashOf([...files].map((file) => readFileSync(file)));
}

/** If an option's value is the path of a file or folder, something that changes with its contents. */
export function pathFingerprint(value: unknown): unknown {
  const stats = typeof value === 'string' ? statSync(value, { throwIfNoEntry: false }) : undefined;
  if (!stats) return value;
  return stats.isDirectory() ? filesIn(value as string).map(pathFingerprint) : [stats.size, stats.mtimeMs];
}

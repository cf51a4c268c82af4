// Packages that only networks need. They are no dependencies, so that an install for the default method stays small.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Cache } from '@ood/core';
import { BackendError } from '@ood/core/errors';
import type { BackendOptions } from '../choice.ts';
import { makeOnce } from './make-once.ts';
import { runTool } from './run-tool.ts';

export interface PinnedPackage {
  name: string;
  version: string;
  /** The checksum of its tarball, as npm writes it. */
  integrity: string;
  /** The backend that needs it. */
  backend: string;
  /** Which of its files this machine needs, by their paths in it. */
  needs: (path: string) => boolean;
}

const require = createRequire(import.meta.url);
const MANIFEST = 'package.json';

const homeOf = ({ name, version }: PinnedPackage, cache: Cache): string =>
  cache.path('native', `${name.split('/').at(-1)}-${version}`);

/** The folder of a copy that the user has installed, as on a machine with no network, or else of one that was fetched. */
export function findPackage(pinned: PinnedPackage, cache: Cache = new Cache()): string | undefined {
  const installed = (require.resolve.paths(pinned.name) ?? []).map((modules) => join(modules, pinned.name));
  return [...installed, homeOf(pinned, cache)].find(
    (folder) => existsSync(join(folder, MANIFEST)) && require(join(folder, MANIFEST)).version === pinned.version,
  );
}

/** Fetches it into the cache with the user's own npm, and so from their registry and with their login. No script of it runs. */
export async function fetchPackage(pinned: PinnedPackage, options: BackendOptions): Promise<string> {
  const { cache = new Cache(), onProgress, signal } = options;
  const found = findPackage(pinned, cache);
  if (found) return found;
  const { name, version, backend } = pinned;
  const [home, spec] = [homeOf(pinned, cache), `${name}@${version}`];
  const remedy = `Check that npm reaches its registry, or add ${spec} to your project, with install scripts off.`;
  await makeOnce(home, MANIFEST, async (staging) => {
    onProgress?.({ step: `Fetching ${spec}, once, into ${home}`, done: 0 });
    const args = [
      'pack',
      spec,
      '--ignore-scripts',
      '--dry-run=false',
      '--loglevel=error',
      '--pack-destination',
      staging,
    ];
    await runTool({ command: npmCommand, remedy, backend }, args, signal);
    const file = join(staging, (await readdir(staging))[0]);
    const integrity = `sha512-${createHash('sha512')
      .update(await readFile(file))
      .digest('base64')}`;
    if (integrity !== pinned.integrity) {
      const reason = `the registry's ${spec} is not the published one: its checksum differs.`;
      throw new BackendError({ backend, reason, remedy: 'Point npm at a registry that serves it unchanged.' });
    }
    const filter = (path: string): boolean => {
      const inside = path.replace(/^[^/]*\//, '');
      return inside === MANIFEST || pinned.needs(inside);
    };
    await (await import('tar')).extract({ file, cwd: staging, strip: 1, preserveOwner: false, strict: true, filter });
    await rm(file);
  });
  return home;
}

/** On Windows `npm` is a batch file, which only a shell starts, so Node runs the script that is installed beside it. */
function npmCommand(): string[] {
  if (process.platform !== 'win32') return ['npm'];
  return [process.execPath, join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js')];
}

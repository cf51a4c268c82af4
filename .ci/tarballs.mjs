import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Packs the built packages into an empty folder. Gives each one's source, by name, as a package.json has it. */
export function packAll(folder) {
  const pnpm = join(root, 'node_modules/pnpm/bin/pnpm.cjs');
  execFileSync(
    process.execPath,
    [pnpm, '--filter=@ood/*', '--filter=!@ood/bench', '--filter=!@ood/testing', 'pack', '--pack-destination', folder],
    {
      cwd: root,
    },
  );
  return Object.fromEntries(
    readdirSync(folder).map((file) => [`@ood/${file.split('-')[1]}`, `file:${join(folder, file)}`]),
  );
}

/** Starts a project with one dependency. Our other packages come from their tarballs, and only if it asks for them. */
export function writeProject(folder, name, source, { [name]: _, ...overrides }) {
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, dependencies: { [name]: source }, overrides }),
  );
}

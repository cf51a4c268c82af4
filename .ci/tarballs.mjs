import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const isOurs = ([name]) => name.startsWith('@ood/');
const writeManifest = (folder, manifest) =>
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));

/** The packages that are published, by name. */
const packages = new Map(
  ['packages', 'apps']
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ folder, manifest: JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) }))
    .filter(({ manifest }) => !manifest.private)
    .map((found) => [found.manifest.name, found]),
);

/** A package's name, and those of all of ours that it needs. */
export function withNeeds(name) {
  const needs = Object.entries(packages.get(name).manifest.dependencies ?? {}).filter(isOurs);
  return [...new Set([name, ...needs.flatMap(([need]) => withNeeds(need))])];
}

/**
 * Copies a built package, with our other packages as its peers. npm and pnpm both take a peer from the tarballs that are
 * installed beside it, whereas pnpm would look for a dependency in the registry.
 */
function stage(name, to) {
  const { folder, manifest } = packages.get(name);
  cpSync(folder, to, { recursive: true, filter: (path) => !['node_modules', 'src'].includes(relative(folder, path)) });
  cpSync(join(root, 'LICENSE'), join(to, 'LICENSE'));
  const { scripts: _, devDependencies: __, dependencies = {}, ...kept } = manifest;
  const peers = Object.entries(dependencies)
    .filter(isOurs)
    .map(([peer]) => [peer, packages.get(peer).manifest.version]);
  const staged = {
    ...kept,
    dependencies: Object.fromEntries(Object.entries(dependencies).filter((entry) => !isOurs(entry))),
    peerDependencies: { ...kept.peerDependencies, ...Object.fromEntries(peers) },
  };
  writeManifest(to, staged);
  return staged;
}

/**
 * The runtime needs only three small files of @ood/core, so one tarball can hold both. Beside our other packages that copy
 * would be a second `InputError`, which is why they get a runtime without it.
 */
function stageRuntimeAlone(to) {
  const { peerDependencies, ...runtime } = stage('@ood/runtime', to);
  const dependencies = { ...runtime.dependencies, ...peerDependencies };
  writeManifest(to, { ...runtime, dependencies, bundleDependencies: ['@ood/core'] });
  const { folder, manifest } = packages.get('@ood/core');
  const { name, version, license, type, exports } = manifest;
  const core = join(to, 'node_modules', name);
  const needed = Object.fromEntries(['./errors', './random', './tally'].map((entry) => [entry, exports[entry]]));
  for (const file of Object.values(needed).flatMap(Object.values)) cpSync(join(folder, file), join(core, file));
  writeManifest(core, { name, version, license, type, exports: needed });
}

/** Packs staged folders, each to the path that it is mapped to. */
function pack(targets, scratch) {
  const args = ['pack', '--json', ...[...targets.keys()].map((folder) => `./${relative(scratch, folder)}`)];
  const output = execFileSync('npm', args, { cwd: scratch, shell: process.platform === 'win32' });
  // Up to npm 11 it is a list. From npm 12 it is an object by name, in the same order.
  const packed = Object.values(JSON.parse(output));
  for (const [index, target] of [...targets.values()].entries()) cpSync(join(scratch, packed[index].filename), target);
}

/**
 * Packs the built packages into a folder: `ood-runtime.tgz`, which installs alone, and `all/`, whose tarballs install
 * together. Gives the path of the one, and those of the others by name.
 */
export function packAll(folder) {
  const fileOf = (name) => `${name.replace('@ood/', 'ood-')}.tgz`;
  const all = Object.fromEntries([...packages.keys()].map((name) => [name, join(folder, 'all', fileOf(name))]));
  const runtime = join(folder, fileOf('@ood/runtime'));
  const scratch = mkdtempSync(join(tmpdir(), 'ood-pack-'));
  try {
    for (const name of packages.keys()) stage(name, join(scratch, name));
    pack(new Map(Object.entries(all).map(([name, target]) => [join(scratch, name), target])), scratch);
    stageRuntimeAlone(join(scratch, 'alone'));
    pack(new Map([[join(scratch, 'alone'), runtime]]), scratch);
    return { runtime, all };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

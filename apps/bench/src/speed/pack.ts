import { execFileSync } from 'node:child_process';
import { cp, mkdir, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Cache } from '@ood/core';
import { InputError } from '@ood/core/errors';
import { loadDataset } from '@ood/data';
import { startBackend } from '@ood/engine/tensors';
import { nodeFileTrace } from '@vercel/nft';

const root = fileURLToPath(new URL('../../../../', import.meta.url));
const ENGINE_MODULES = 'packages/engine/node_modules';
/** What is loaded by a computed path, and so cannot be traced. */
const ENTRIES = [
  'apps/bench/dist/speed/main.js',
  'apps/bench/dist/speed/works/main.js',
  'packages/engine/dist/stock-gradients.cjs',
];
const ASSETS = [
  `${ENGINE_MODULES}/@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm`,
  `${ENGINE_MODULES}/webgpu/package.json`,
  `${ENGINE_MODULES}/webgpu/index.js`,
  `${ENGINE_MODULES}/webgpu/dist/linux-x64`,
  'apps/bench/grids',
  'apps/bench/peer',
  'packages/data/datasets',
  `${ENGINE_MODULES}/onnxruntime-node/bin/napi-v6/linux/x64`,
];
/** Binaries for other systems, and what no check runs. */
const UNUSED = /darwin|win32|arm64|onnxruntime-web|wink-|@vercel|\.map$|\.d\.ts$/;
const DATASETS = ['rostd', 'snips'];

/** Writes an archive with Node, Dawn and all else that gpu-check.sh needs on a Linux x64 machine with no network. */
export async function pack({ out }: { out: string }): Promise<void> {
  if (`${process.platform}-${process.arch}` !== 'linux-x64')
    throw new InputError('The check can be packed only on Linux x64.');
  const parent = await mkdtemp(join(tmpdir(), 'ood-pack-'));
  const folder = join(parent, 'gpu-check');
  try {
    await copyCode(folder);
    await copyBinding(folder);
    await cp(process.execPath, join(folder, 'node'), { dereference: true });
    await cp(join(root, 'apps/bench/gpu-check.sh'), join(folder, 'gpu-check.sh'));
    // GloVe is too large to bring. Words that a file lacks get random vectors, which take as long.
    await writeFile(join(folder, 'vectors.txt'), `the${' 0.1'.repeat(100)}\n`);
    const mirror = process.env.OOD_DATA_MIRROR;
    for (const name of DATASETS) {
      await loadDataset(name, { cache: new Cache({ directory: join(folder, 'cache') }) });
      if (mirror) await cp(join(mirror, name), join(folder, 'mirror', name), { recursive: true, dereference: true });
    }
    // xz's default level is several times slower, to save a tenth.
    const env = { XZ_OPT: '-T0 -2', ...process.env };
    execFileSync('tar', ['-cJf', resolve(out), '-C', parent, 'gpu-check'], { stdio: 'inherit', env });
  } finally {
    await rm(parent, { recursive: true });
  }
  console.log(
    `Wrote ${out}: ${((await stat(out)).size / 2 ** 20).toFixed(1)} MiB. Unpack it, and run gpu-check/gpu-check.sh.`,
  );
}

async function copyCode(folder: string): Promise<void> {
  const ignore = (path: string): boolean => UNUSED.test(path);
  const { fileList } = await nodeFileTrace(
    ENTRIES.map((entry) => join(root, entry)),
    { base: root, ignore },
  );
  for (const file of [...fileList].filter((path) => !ignore(path))) {
    await cp(join(root, file), join(folder, file), { verbatimSymlinks: true, recursive: true });
  }
  // These come after the links, so that what is reached through one lands in its true place.
  for (const path of ASSETS) await cp(join(root, path), join(folder, path), { recursive: true });
}

/** The binding is small and needs a compiler. TensorFlow itself is large, and must be on the other machine. */
async function copyBinding(folder: string): Promise<void> {
  await startBackend({ backend: 'native', training: true });
  const homes = new Cache().path('native');
  const names = await readdir(homes);
  for (const name of names.filter((each) => each.startsWith('tfjs-node-gpu-')))
    await cp(join(homes, name), join(folder, 'cache/ood-native', name), { recursive: true });
  const newest = names
    .filter((name) => /-\d+$/.test(name))
    .sort()
    .at(-1) as string;
  for (const machine of ['linux-x64', 'linux-x64-cuda']) {
    const home = join(folder, 'cache/ood-native', newest.replace(/linux-x64(-cuda)?/, machine));
    await mkdir(home, { recursive: true });
    await cp(join(homes, newest, 'tfjs_binding.node'), join(home, 'tfjs_binding.node'));
  }
}

import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { BackendError, type Cache, type Progress } from '@ood/core';
import { ADDITIONS, WRAP_CALLS } from './binding-additions.ts';
import { type Distribution, findDistribution, TENSORFLOW_VERSION, WHEEL_PYTHON } from './distributions.ts';

const require = createRequire(import.meta.url);
const BINDING_FILE = 'tfjs_binding.node';
/** Raise it when the binding is built differently. */
const BUILD = 3;

export interface SetUpOptions {
  cache: Cache;
  /** Whether a missing binding may be built, which takes a large download. */
  build: boolean;
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}

export function unavailable(reason: string, remedy: string, cause?: unknown): BackendError {
  return new BackendError({ backend: 'native', reason, remedy, cause });
}

/** The folder of `@tensorflow/tfjs-node-gpu`, which holds the binding's source. */
export function findNodePackage(): string {
  try {
    return dirname(require.resolve('@tensorflow/tfjs-node-gpu/package.json'));
  } catch (error) {
    throw unavailable(
      '@tensorflow/tfjs-node-gpu is not installed.',
      'Run "npm install --ignore-scripts @tensorflow/tfjs-node-gpu@4.22.0".',
      error,
    );
  }
}

/**
 * The path of tfjs-node's binding, built against a current libtensorflow. The package's own install script would fetch
 * TensorFlow 2.9, which is too old for today's GPUs. All is kept in the cache: `node_modules` stays as it was installed.
 */
export async function setUpBinding({ cache, build, onProgress, signal }: SetUpOptions): Promise<string> {
  const sources = join(findNodePackage(), 'binding');
  const distribution = findDistribution();
  if (!distribution) {
    throw unavailable(
      `it cannot be built on ${process.platform} ${process.arch}.`,
      'Use Linux (on Windows, WSL) or macOS on Apple silicon.',
    );
  }
  const home = cache.path('native', `tensorflow-${TENSORFLOW_VERSION}-${distribution.name}-${BUILD}`);
  const binding = join(home, BINDING_FILE);
  if (existsSync(binding)) return binding;
  if (!build) throw unavailable('it has not been set up.', 'Run "ood doctor --set-up", or train a network once.');

  // Both tools are tried before anything is downloaded.
  await runTool(COMPILER, ['--version'], signal);
  await runTool(PIP, ['--version'], signal);
  await mkdir(dirname(home), { recursive: true });
  const { lock } = await import('proper-lockfile');
  const release = await lock(home, { realpath: false, stale: 30_000, retries: { retries: 1800, factor: 1 } });
  const staging = `${home}.part`;
  try {
    if (existsSync(binding)) return binding;
    onProgress?.({ step: `Setting up TensorFlow ${TENSORFLOW_VERSION}, once, in ${home}`, done: 0 });
    for (const leftover of [staging, home]) await rm(leftover, { recursive: true, force: true });
    await mkdir(staging);
    await installWheels(distribution, staging, signal);
    await compileBinding(sources, staging, signal);
    for (const unused of ['include', 'python', 'lite'])
      await rm(join(staging, 'tensorflow', unused), { recursive: true });
    await rename(staging, home);
    return binding;
  } finally {
    await rm(staging, { recursive: true, force: true });
    await release();
  }
}

interface Tool {
  command: () => string[];
  remedy: string;
}

const PIP: Tool = {
  command: () => ['python3', '-m', 'pip'],
  remedy: 'Install Python 3 with pip (Debian: "apt install python3-pip"), and check that pip reaches its index.',
};

const COMPILER: Tool = {
  command: () => (process.env.CXX || 'c++').split(' '),
  remedy: 'Install a C++ compiler (Debian: "apt install g++"; macOS: "xcode-select --install"), or name one in CXX.',
};

async function runTool({ command, remedy }: Tool, args: string[], signal?: AbortSignal): Promise<void> {
  const [program, ...leading] = command();
  try {
    await promisify(execFile)(program, [...leading, ...args], { signal, maxBuffer: 1 << 26 });
  } catch (error) {
    signal?.throwIfAborted();
    const { code, stderr = '' } = error as { code?: string; stderr?: string };
    const detail = code === 'ENOENT' ? 'was not found' : `failed (${stderr.trim().split('\n').at(-1)})`;
    throw unavailable(`"${command().join(' ')}" ${detail}.`, remedy, error);
  }
}

async function installWheels(distribution: Distribution, folder: string, signal?: AbortSignal): Promise<void> {
  const install = ['install', '--quiet', '--no-deps', '--no-compile', '--no-cache-dir', '--only-binary=:all:'];
  install.push(`--python-version=${WHEEL_PYTHON}`, `--target=${folder}`);
  const requirements = join(folder, 'requirements.txt');
  await writeFile(requirements, `${distribution.wheel}==${TENSORFLOW_VERSION} --hash=sha256:${distribution.sha256}\n`);
  await runTool(PIP, [...install, '--require-hashes', `--requirement=${requirements}`], signal);
  if (distribution.companions.length > 0) await runTool(PIP, [...install, ...distribution.companions], signal);
}

/** Three source files need no node-gyp, which would download Node's headers. Node-API makes one build serve every Node. */
async function compileBinding(sources: string, folder: string, signal?: AbortSignal): Promise<void> {
  const tensorflow = join(folder, 'tensorflow');
  const { include_dir: nodeHeaders } = require('node-api-headers') as { include_dir: string };
  const additions = join(folder, 'additions.cc');
  await writeFile(additions, ADDITIONS);
  const linking =
    process.platform === 'darwin'
      ? [
          '-ltensorflow_cc.2',
          '-ltensorflow_framework.2',
          '-Wl,-rpath,@loader_path/tensorflow',
          '-Wl,-undefined,dynamic_lookup',
        ]
      : ['-l:libtensorflow_cc.so.2', '-l:libtensorflow_framework.so.2', '-Wl,-rpath,$ORIGIN/tensorflow', WRAP_CALLS];
  await runTool(
    COMPILER,
    [
      ...['-std=c++17', '-O2', '-w', '-shared', '-fPIC', '-DNODE_GYP_MODULE_NAME=tfjs_binding'],
      ...[`-I${nodeHeaders}`, `-I${join(tensorflow, 'include')}`, `-L${tensorflow}`],
      ...[join(sources, 'tfjs_backend.cc'), join(sources, 'tfjs_binding.cc'), additions],
      ...linking,
      ...['-o', join(folder, BINDING_FILE)],
    ],
    signal,
  );
}

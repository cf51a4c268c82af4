import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Cache, Progress } from '@ood/core';
import { BackendError } from '@ood/core/errors';
import { makeOnce } from '../../set-up/make-once.ts';
import { fetchPackage, findPackage } from '../../set-up/pinned-package.ts';
import { runTool, type Tool } from '../../set-up/run-tool.ts';
import { type Distribution, findDistribution, TENSORFLOW_VERSION, WHEEL_PYTHON } from './distributions.ts';
import { TFJS_NODE } from './node-kernels.ts';

const require = createRequire(import.meta.url);
const BINDING_FILE = 'tfjs_binding.node';
/** Raise it when the binding is built differently. */
const BUILD = 3;
/** Our own C++, which is compiled into the binding. */
const ADDITIONS = ['keep-freed-memory', 'hold-signals'].map((name) =>
  fileURLToPath(new URL(`../../../native/${name}.cc`, import.meta.url)),
);
/** Has Linux's linker send the binding's calls through those of hold-signals.cc. */
const WRAP_CALLS = '-Wl,--wrap=TFE_NewContext,--wrap=TFE_Execute';

const PIP: Tool = {
  backend: 'native',
  command: () => ['python3', '-m', 'pip'],
  remedy: 'Install Python 3 with pip (Debian: "apt install python3-pip"), and check that pip reaches its index.',
};

const COMPILER: Tool = {
  backend: 'native',
  command: () => (process.env.CXX || 'c++').split(' '),
  remedy: 'Install a C++ compiler (Debian: "apt install g++"; macOS: "xcode-select --install"), or name one in CXX.',
};

export interface SetUpOptions {
  cache: Cache;
  /** Whether what is missing may be fetched and built, which takes a large download. */
  build: boolean;
  onProgress?: (progress: Progress) => void;
  onWarning?: (message: string) => void;
  signal?: AbortSignal;
}

export interface NativeFiles {
  binding: string;
  /** The folder of tfjs-node's JavaScript. */
  kernels: string;
  hasCuda: boolean;
}

export function unavailable(reason: string, remedy: string, cause?: unknown): BackendError {
  return new BackendError({ backend: 'native', reason, remedy, cause });
}

/**
 * tfjs-node's binding, built against a current libtensorflow. The package's own install script would fetch
 * TensorFlow 2.9, which is too old for today's GPUs. All is kept in the cache: `node_modules` stays as it was installed.
 */
export async function setUpBinding(options: SetUpOptions): Promise<NativeFiles> {
  const { cache, build, onWarning } = options;
  const wanted = findDistribution();
  if (!wanted) {
    throw unavailable(
      `it cannot be built on ${process.platform} ${process.arch}.`,
      'Use Linux (on Windows, WSL) or macOS on Apple silicon.',
    );
  }
  const bindingOf = (distribution: Distribution): string => join(homeOf(distribution, cache), BINDING_FILE);
  // An image may be built with no card and run with one, or the other way round. Either build computes on the CPU.
  const both = [true, false].map((nvidia) => findDistribution(undefined, nvidia) as Distribution);
  const findBuilt = (): Distribution | undefined => [wanted, ...both].find((each) => existsSync(bindingOf(each)));
  const atHand = findBuilt();
  if (build && atHand !== wanted && !atHand?.companions.length) {
    await buildBinding(wanted, options).catch((error) => {
      if (!atHand || !(error instanceof BackendError)) throw error;
      onWarning?.(`TensorFlow for CUDA could not be set up, because ${error.reason} ${error.remedy}`);
    });
  }
  const built = findBuilt();
  const kernels = build ? await fetchPackage(TFJS_NODE, options) : findPackage(TFJS_NODE, cache);
  if (!built || !kernels)
    throw unavailable('it has not been set up.', 'Run "ood doctor --set-up", or train a network once.');
  return { binding: bindingOf(built), kernels, hasCuda: built.companions.length > 0 };
}

const homeOf = ({ name }: Distribution, cache: Cache): string =>
  cache.path('native', `tensorflow-${TENSORFLOW_VERSION}-${name}-${BUILD}`);

async function buildBinding(distribution: Distribution, options: SetUpOptions): Promise<void> {
  const { cache, onProgress, signal } = options;
  // Both tools are tried before anything is downloaded.
  await runTool(COMPILER, ['--version'], signal);
  await runTool(PIP, ['--version'], signal);
  const sources = join(await fetchPackage(TFJS_NODE, options), 'binding');
  const home = homeOf(distribution, cache);
  await makeOnce(home, BINDING_FILE, async (staging) => {
    onProgress?.({ step: `Setting up TensorFlow ${TENSORFLOW_VERSION}, once, in ${home}`, done: 0 });
    await installWheels(distribution, staging, signal);
    await compileBinding(sources, staging, signal);
    for (const unused of ['include', 'python', 'lite'])
      await rm(join(staging, 'tensorflow', unused), { recursive: true });
  });
}

async function installWheels(distribution: Distribution, folder: string, signal?: AbortSignal): Promise<void> {
  const install = ['install', '--quiet', '--no-deps', '--no-compile', '--no-cache-dir', '--only-binary=:all:'];
  install.push(`--python-version=${WHEEL_PYTHON}`, `--target=${folder}`);
  const requirements = join(folder, 'requirements.txt');
  await writeFile(requirements, `${distribution.wheel}==${TENSORFLOW_VERSION} --hash=sha256:${distribution.sha256}\n`);
  await runTool(PIP, [...install, '--require-hashes', `--requirement=${requirements}`], signal);
  if (distribution.companions.length > 0) await runTool(PIP, [...install, ...distribution.companions], signal);
}

/** Four source files need no node-gyp, which would download Node's headers. Node-API makes one build serve every Node. */
async function compileBinding(sources: string, folder: string, signal?: AbortSignal): Promise<void> {
  const tensorflow = join(folder, 'tensorflow');
  const { include_dir: nodeHeaders } = require('node-api-headers') as { include_dir: string };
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
      ...[join(sources, 'tfjs_backend.cc'), join(sources, 'tfjs_binding.cc'), ...ADDITIONS],
      ...linking,
      ...['-o', join(folder, BINDING_FILE)],
    ],
    signal,
  );
}

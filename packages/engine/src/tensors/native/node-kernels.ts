import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import util from 'node:util';
import { compileFunction } from 'node:vm';
import type * as tf from '@tensorflow/tfjs-core';
import type { PinnedPackage } from '../../set-up/pinned-package.ts';

/** It holds the source of the binding, and the kernels that call it. */
export const TFJS_NODE: PinnedPackage = {
  name: '@tensorflow/tfjs-node-gpu',
  version: '4.22.0',
  integrity: 'sha512-p//NN6DGiN4hInUmIkRffaFVMcdTREUMjPyjW04J7OXvB2zBlQimj61eFKSgRrH3f5TnOfKzb0n56he/B6a4bw==',
  backend: 'native',
  needs: (path) => /^(binding\/|dist\/.*\.js$)/.test(path),
};

const require = createRequire(import.meta.url);

/**
 * Registers tfjs-node's kernels, and gives the class of its backend. Its files ask for the whole of `@tensorflow/tfjs`, but use
 * only the core, and in the cache they have no `node_modules`. So they are run with a `require` of ours.
 */
export function loadNodeKernels(folder: string): new (binding: unknown, name: string) => tf.KernelBackend {
  const core = require('@tensorflow/tfjs-core');
  const modules = new Map<string, unknown>([
    ['@tensorflow/tfjs', core],
    ['@tensorflow/tfjs-core', core],
    ['os', require('node:os')],
    // Only its reader of SavedModels uses this, which needs another package.
    [join(folder, 'dist/proto/api_pb.js'), {}],
    // Node 23 removed these two.
    ['util', { ...util, isArray: Array.isArray, isNullOrUndefined: (value: unknown) => (value ?? null) === null }],
  ]);
  function load(request: string, from: string): unknown {
    const id = request.startsWith('.') ? join(from, `${request}.js`) : request;
    if (!modules.has(id)) {
      modules.set(id, {});
      const run = compileFunction(readFileSync(id, 'utf8'), ['exports', 'require'], { filename: id });
      run(modules.get(id), (next: string) => load(next, dirname(id)));
    }
    return modules.get(id);
  }
  load('./dist/register_all_kernels', folder);
  return (load('./dist/nodejs_kernel_backend', folder) as Record<string, never>).NodeJSKernelBackend;
}

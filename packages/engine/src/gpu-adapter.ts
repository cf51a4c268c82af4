/// <reference types="@webgpu/types" />
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BackendError } from '@ood/core/errors';
import type { BackendOptions } from './choice.ts';
import { fetchPackage, findPackage, type PinnedPackage } from './set-up/pinned-package.ts';
import { hasNvidiaGpu } from './tensors/native/distributions.ts';

const BINARIES = `dist/${process.platform}-${process.platform === 'darwin' ? 'universal' : process.arch}/`;
/** Dawn, which is Chromium's WebGPU. */
const DAWN: PinnedPackage = {
  name: 'webgpu',
  version: '0.6.2',
  integrity: 'sha512-3L4GfmqJLvYUIEWJngEQY+2HQiUlAFkg8+P8NDDj3Xx5hHHIFO/r8JW+ynfqBj7kHN4mbnwO74uB+lrRtLhp4Q==',
  backend: 'webgpu',
  needs: (path) => !path.startsWith('dist/') || path.startsWith(BINARIES),
};

export interface AdapterOptions extends BackendOptions {
  /** Whether Dawn may be fetched, if it has not been. */
  fetch?: boolean;
}

/** Dawn shuts down when this is collected. */
let dawn: Promise<GPU> | undefined;

const unavailable = (reason: string, remedy: string, cause?: unknown): BackendError =>
  new BackendError({ backend: 'webgpu', reason, remedy, cause });

/** The best adapter that Dawn finds. It may be a software one. */
export async function findAdapter(options: AdapterOptions = {}): Promise<GPUAdapter> {
  const folder = options.fetch ? await fetchPackage(DAWN, options) : findPackage(DAWN, options.cache);
  if (!folder) throw unavailable('it has not been set up.', 'Run "ood doctor --set-up", or train a network once.');
  dawn ??= import(pathToFileURL(join(folder, 'index.js')).href).then(({ create }) =>
    create(process.env.OOD_DAWN?.split(';').filter(Boolean) ?? []),
  );
  const gpu = await dawn.catch((cause) => {
    const reason = `the webgpu package does not load (${(cause as Error).message.split('\n')[0]}).`;
    throw unavailable(reason, `If ${folder} is damaged, remove it to have it fetched again.`, cause);
  });
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw noGpu();
  return adapter;
}

export function noGpu(nvidia: boolean = hasNvidiaGpu()): BackendError {
  if (nvidia) {
    return unavailable(
      'Vulkan does not see the NVIDIA GPU.',
      'Install Vulkan and libXext (Debian: "apt install libvulkan1 libxext6"). Start a container with NVIDIA_DRIVER_CAPABILITIES=compute,utility,graphics.',
    );
  }
  const vulkan = process.platform === 'linux' ? ', with Vulkan (Debian: "apt install libvulkan1")' : '';
  return unavailable('no GPU was found.', `If there is one, install its driver${vulkan}.`);
}

/** Where Linux shows no device that computes, asking Dawn would only print its complaints. */
export function mayHaveGpu(): boolean {
  if (process.platform !== 'linux' || ['/dev/nvidiactl', '/dev/dxg'].some(existsSync)) return true;
  // A server's or a virtual machine's plain display has a card there, but no render node.
  return existsSync('/dev/dri') && readdirSync('/dev/dri').some((name) => name.startsWith('renderD'));
}

export function describeAdapter({ info }: GPUAdapter): string {
  return `${info.device || info.vendor} (${info.description})${info.isFallbackAdapter ? ', in software' : ''}`;
}

/** Whether WebGPU would run on a real GPU. */
export async function hasHardwareAdapter(options: AdapterOptions): Promise<boolean> {
  if (!mayHaveGpu()) return false;
  if (options.fetch) {
    await fetchPackage(DAWN, options).catch((error) => {
      if (!(error instanceof BackendError)) throw error;
      options.onWarning?.(`Not trying WebGPU, because ${error.reason} ${error.remedy}`);
    });
  }
  return findAdapter({ cache: options.cache }).then(
    ({ info }) => !info.isFallbackAdapter,
    () => false,
  );
}

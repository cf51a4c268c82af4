/// <reference types="@webgpu/types" />
import { existsSync, readdirSync } from 'node:fs';
import { BackendError } from '@ood/core';

/** Dawn shuts down when this is collected. */
let dawn: Promise<GPU> | undefined;

const unavailable = (reason: string, remedy: string, cause?: unknown): BackendError =>
  new BackendError({ backend: 'webgpu', reason, remedy, cause });

/** The best adapter that Dawn finds. It may be a software one. */
export async function findAdapter(): Promise<GPUAdapter> {
  dawn ??= import('webgpu').then(({ create }) => create(process.env.OOD_DAWN?.split(';').filter(Boolean) ?? []));
  const gpu = await dawn.catch((cause) => {
    const reason = `the webgpu package does not load (${(cause as Error).message.split('\n')[0]}).`;
    throw unavailable(reason, 'Run "npm install webgpu".', cause);
  });
  const adapter = await gpu.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter) throw noGpu();
  return adapter;
}

export function noGpu(): BackendError {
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
export async function hasHardwareAdapter(): Promise<boolean> {
  if (!mayHaveGpu()) return false;
  return findAdapter().then(
    ({ info }) => !info.isFallbackAdapter,
    () => false,
  );
}

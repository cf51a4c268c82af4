/// <reference types="@webgpu/types" />
import { existsSync } from 'node:fs';
import { BackendError } from '@ood/core';

/** Dawn shuts down when this is collected. */
let dawn: GPU | undefined;

const unavailable = (reason: string, remedy: string, cause?: unknown): BackendError =>
  new BackendError({ backend: 'webgpu', reason, remedy, cause });

/** The best adapter that Dawn finds. It may be a software one. */
export async function findAdapter(): Promise<GPUAdapter> {
  try {
    dawn ??= (await import('webgpu')).create(process.env.OOD_DAWN?.split(';').filter(Boolean) ?? []);
  } catch (cause) {
    const reason = `the webgpu package does not load (${(cause as Error).message.split('\n')[0]}).`;
    throw unavailable(reason, 'Run "npm install webgpu".', cause);
  }
  const adapter = await dawn.requestAdapter({ powerPreference: 'high-performance' });
  if (adapter) return adapter;
  const vulkan = process.platform === 'linux' ? ', with Vulkan (Debian: "apt install libvulkan1")' : '';
  throw unavailable('no GPU was found.', `If there is one, install its driver${vulkan}.`);
}

export function describeAdapter({ info }: GPUAdapter): string {
  return `${info.device || info.vendor} (${info.description})${info.isFallbackAdapter ? ', in software' : ''}`;
}

/** Whether WebGPU would run on a real GPU. */
export async function hasHardwareAdapter(): Promise<boolean> {
  // Where Linux shows no device, asking Dawn would only print its complaints.
  if (process.platform === 'linux' && !['/dev/dri', '/dev/nvidiactl', '/dev/dxg'].some(existsSync)) return false;
  return findAdapter().then(
    ({ info }) => !info.isFallbackAdapter,
    () => false,
  );
}

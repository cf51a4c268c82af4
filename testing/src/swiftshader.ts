import { existsSync } from 'node:fs';

const DRIVERS = ['/usr/lib/chromium', '/opt/google/chrome'].map((folder) => `${folder}/vk_swiftshader_icd.json`);

// Dawn shuts down when this is collected.
let dawn;

/** Points WebGPU at Chromium's software GPU, in this process and its children. In CI there must be one. */
export async function hasWebGpu() {
  const driver = DRIVERS.find(existsSync);
  if (driver) process.env.VK_DRIVER_FILES ??= driver;
  dawn ??= import('webgpu').then(({ create }) => create([]));
  const adapter = await dawn.then((gpu) => gpu.requestAdapter()).catch(() => null);
  if (!adapter && process.env.CI) throw new Error('WebGPU found no GPU. Install Chromium, which has a software one.');
  return adapter !== null;
}

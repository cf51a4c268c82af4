import { existsSync } from 'node:fs';
import { findAdapter } from '../webgpu/adapter.ts';

const DRIVERS = ['/usr/lib/chromium', '/opt/google/chrome'].map((folder) => `${folder}/vk_swiftshader_icd.json`);

/** Points WebGPU at Chromium's software GPU, in this process and its children. In CI there must be one. */
export async function hasWebGpu() {
  const driver = DRIVERS.find(existsSync);
  if (driver) process.env.VK_DRIVER_FILES ??= driver;
  return findAdapter().then(
    () => true,
    (error) => (process.env.CI ? Promise.reject(error) : false),
  );
}

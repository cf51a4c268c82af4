import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { temporaryFolder } from '@ood/testing/temporary-folder';
import { expect, it, vi } from 'vitest';
import { usableCores } from './usable-cores.ts';

vi.mock('node:os', async (original) => ({ ...(await original()), availableParallelism: () => 8 }));

const V1 = '5:cpuset:/\n4:cpu,cpuacct:/docker/a\n';

it.each([
  ['no control groups', '', {}, 8],
  ['no quota', '0::/\n', { 'cpu.max': 'max 100000\n' }, 8],
  ["a container's quota", '0::/\n', { 'cpu.max': '250000 100000\n' }, 2],
  ['less than a core', '0::/\n', { 'cpu.max': '20000 100000\n' }, 1],
  ['more than the affinity', '0::/\n', { 'cpu.max': '1600000 100000\n' }, 8],
  ["a parent's quota", '0::/a/b\n', { 'a/cpu.max': '300000 100000\n', 'a/b/cpu.max': 'max 100000\n' }, 3],
  ['version 1', V1, { 'cpu/cpu.cfs_quota_us': '400000\n', 'cpu/cpu.cfs_period_us': '100000\n' }, 4],
  ['version 1 with no quota', V1, { 'cpu/cpu.cfs_quota_us': '-1\n', 'cpu/cpu.cfs_period_us': '100000\n' }, 8],
])('counts the cores under %s', async (_, groups, files, cores) => {
  const root = await temporaryFolder();
  const limits = Object.entries(files).map(([file, text]) => [`sys/fs/cgroup/${file}`, text]);
  for (const [file, text] of [['proc/self/cgroup', groups], ...limits]) {
    await mkdir(dirname(join(root, file)), { recursive: true });
    await writeFile(join(root, file), text);
  }
  expect(usableCores(root)).toBe(cores);
});

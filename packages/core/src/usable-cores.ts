import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { posix } from 'node:path';

/** The cores that this process may use: those of its affinity, or fewer under a Linux control group's quota. */
export function usableCores(root = '/'): number {
  const read = (...path: string[]): string => {
    try {
      return readFileSync(posix.join(root, ...path), 'utf8');
    } catch {
      return '';
    }
  };
  // A line is "0::PATH" in version 2 of control groups, and "4:cpu,cpuacct:PATH" in version 1.
  const groups = [...read('proc/self/cgroup').matchAll(/^\d+:(|(?:.*,)?cpu(?:,.*?)?):(\/.*)$/gm)];
  const quotas = groups.flatMap(([, controllers, path]) =>
    // A quota holds for all groups below it, and a container may see only the topmost.
    path.split('/').map((_, depth, parts) => {
      const folder = posix.join('sys/fs/cgroup', controllers && 'cpu', ...parts.slice(0, depth + 1));
      const [quota, period] = controllers
        ? [read(folder, 'cpu.cfs_quota_us'), read(folder, 'cpu.cfs_period_us')]
        : read(folder, 'cpu.max').split(' ');
      return Number(quota) / Number(period);
    }),
  );
  return Math.max(1, Math.floor(Math.min(availableParallelism(), ...quotas.filter((quota) => quota > 0))));
}

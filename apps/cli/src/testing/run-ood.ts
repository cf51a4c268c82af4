import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { scratchCache } from '@ood/testing/scratch-cache';
import { onTestFinished } from 'vitest';

export const root = fileURLToPath(new URL('../../../../', import.meta.url));
export const main = `${root}apps/cli/dist/main.js`;
/** The folders of the packages that are published. */
export const published = [
  'apps/cli',
  'apps/bench',
  ...readdirSync(`${root}packages`).map((name) => `packages/${name}`),
];
export const sample = (split) => `${root}datasets/sample/${split}.csv`;

/** Runs the built command in a folder of its own, which is also its cache. */
export function commandLine() {
  const { directory } = scratchCache();

  function start(args, env, cwd = directory) {
    const child = spawn(process.execPath, [main, ...args], {
      cwd,
      env: { ...process.env, OOD_CACHE: directory, ...env },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (chunk) => (output[name] += chunk));
    return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
  }

  return {
    directory,
    /** For a command that the test talks to while it runs. */
    launch(args, cwd) {
      const started = start(args, {}, cwd);
      onTestFinished(() => started.child.kill('SIGKILL'));
      return started;
    },
    ood(args, { input, env } = {}) {
      const { child, ended } = start(args, env);
      child.stdin.end(input);
      return ended;
    },
  };
}

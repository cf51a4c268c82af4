import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../.ci/tarballs.mjs';

const PNPM = join(root, 'node_modules/pnpm/bin/pnpm.cjs');
const isFromRunner = (name) => /^(NODE_PATH|npm_(package|lifecycle|config_(local_prefix|loglevel)).*)$/.test(name);

/** A user's project, in a new folder outside the checkout: an empty one, or a copy of one of examples/. */
export function startProject(folder, { example, variables } = {}) {
  mkdirSync(folder, { recursive: true });
  if (example) cpSync(join(root, 'examples', example), folder, { recursive: true });
  else writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  // "npm run" leaves settings and the checkout's programs in the environment, which a user's shell would not have.
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isFromRunner(name))),
    PATH: process.env.PATH.split(delimiter)
      .filter((path) => !path.includes('node_modules'))
      .join(delimiter),
    ...variables,
  };
  const run = (program, ...args) =>
    promisify(execFile)(program, args, { cwd: folder, env, maxBuffer: 1 << 26 }).then(
      ({ stdout }) => stdout,
      // pnpm reports its failures on standard output.
      (error) => Promise.reject(new Error(error.message + error.stdout)),
    );
  const installers = {
    npm: (sources) => run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...sources),
    pnpm: (sources) => run(process.execPath, PNPM, 'add', '--prefer-offline', ...sources),
  };
  return {
    folder,
    run,
    install: (manager, ...sources) => installers[manager](sources),
    ood: (...args) => run(join(folder, 'node_modules/.bin/ood'), ...args),
    node(code) {
      writeFileSync(join(folder, 'script.mjs'), code);
      return run(process.execPath, 'script.mjs');
    },
  };
}

// Runs the root scripts from a bare checkout: installs and builds what is out of date, then starts the program in
// this very process, so that streams, signals, variables and relative paths are the caller's.
// It may import nothing but Node's own modules, since nothing else is installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const PROGRAMS = {
  bench: 'apps/bench/dist/main.js',
  'check-installs': 'installs/check.mjs',
  ood: 'apps/cli/dist/main.js',
  pack: '.ci/pack.mjs',
  sizes: 'installs/sizes.mjs',
  speed: 'apps/bench/dist/speed/main.js',
  tune: 'apps/bench/dist/tune/main.js',
};
const STANDARD_ERROR = 2;
const workspaces = ['packages', 'apps']
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(group, name)))
  .filter((workspace) => existsSync(join(root, workspace, 'package.json')));

function run(command, args, output) {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: ['ignore', output, 'inherit'],
    shell: process.platform === 'win32',
    env: {
      ...process.env,
      PATH: join(root, 'node_modules', '.bin') + delimiter + process.env.PATH,
      TURBO_TELEMETRY_DISABLED: '1',
      TURBO_NO_UPDATE_NOTIFIER: '1',
    },
  });
  if (status === 0) return;
  console.error(`"${command} ${args.join(' ')}" failed${error ? `: ${error.message}` : '.'}`);
  process.exit(1);
}

/** Changes whenever a file at or below one of the paths does. */
function fingerprint(paths) {
  const hash = createHash('sha256');
  const visit = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of readdirSync(path)) visit(join(path, name));
    else hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
  };
  for (const path of paths) visit(join(root, path));
  return hash.digest('hex');
}

function whenChanged(name, paths, action) {
  const stamp = join(root, 'node_modules', `.ood-${name}`);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(paths)) return;
  action();
  writeFileSync(stamp, fingerprint(paths));
}

const inEachWorkspace = (...names) => workspaces.flatMap((workspace) => names.map((name) => join(workspace, name)));

whenChanged('installed', ['pnpm-lock.yaml', 'pnpm-workspace.yaml', ...inEachWorkspace('package.json')], () => {
  console.error('Installing dependencies…');
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const install = ['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  run('npm', ['exec', '--yes', `--package=${packageManager}`, '--', 'pnpm', ...install], STANDARD_ERROR);
});

const [program, ...args] = process.argv.slice(2);
if (program === 'turbo') {
  // Few tasks at a time: on more cores, each package's tests spread over them anyway.
  run('turbo', ['run', '--concurrency=2', ...args], 'inherit');
} else {
  const sources = [
    'pnpm-lock.yaml',
    'tsconfig.base.json',
    'datasets',
    ...inEachWorkspace('package.json', 'src', 'dist'),
  ];
  whenChanged('built', sources, () => run('turbo', ['run', 'build', '--output-logs=errors-only'], STANDARD_ERROR));
  const main = join(root, PROGRAMS[program]);
  process.chdir(process.env.INIT_CWD ?? '.');
  process.argv = [process.argv[0], main, ...args];
  await import(pathToFileURL(main).href);
}

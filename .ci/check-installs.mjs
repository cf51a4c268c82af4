// Installs what would be published, as a user would, in empty folders outside the checkout, and uses it.
// "npm run -s check-installs" does it under the Node that runs it; names such as "cli" or "git" pick some checks.
// The git URL gives the last commit, so commit first.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packAll, root, writeProject } from './tarballs.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'ood-installs-'));
// "npm run" leaves settings and the checkout's programs in the environment, which a user's shell would not have.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|loglevel))/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  OOD_CACHE: join(scratch, 'cache'),
};
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const ood = (folder, ...args) => run(folder, join(folder, 'node_modules/.bin/ood'), ...args);

function expectIn(output, wanted) {
  if (!output.includes(wanted)) throw new Error(`Expected ${JSON.stringify(wanted)} in: ${output}`);
}

const tarballs = packAll(scratch);

function projectWith(name, source) {
  const folder = join(scratch, 'project');
  rmSync(folder, { recursive: true, force: true });
  writeProject(folder, name, source, tarballs);
  run(folder, 'npm', 'install', '--no-audit', '--no-fund');
  return folder;
}

function runReadme(name) {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(root, 'packages', name, 'README.md'), 'utf8'));
  const folder = projectWith(`@ood/${name}`, tarballs[`@ood/${name}`]);
  writeFileSync(join(folder, 'example.mjs'), example);
  expectIn(run(folder, process.execPath, 'example.mjs'), /\/\/ '(.*)'$/m.exec(example)[1]);
}

function trainAndPredict(folder, ...flags) {
  ood(folder, 'train', join(root, 'datasets/sample/train.csv'), '--out', 'model.ood', ...flags);
  expectIn(ood(folder, 'predict', 'model.ood', 'set an alarm for seven'), 'set_alarm');
}

const checks = {
  ...Object.fromEntries(readdirSync(join(root, 'packages')).map((name) => [name, () => runReadme(name)])),
  cli() {
    const folder = projectWith('@ood/cli', tarballs['@ood/cli']);
    trainAndPredict(folder);
    run(folder, 'npm', 'install', '--ignore-scripts', '--no-audit', '@tensorflow/tfjs-node-gpu@4.22.0');
    const options = ['vectors=random', 'hiddenSize=32', 'learningRate=0.01'].flatMap((pair) => ['--option', pair]);
    trainAndPredict(folder, '--method', 'gen-uniroot', '--backend', 'native', ...options);
  },
  git: () => trainAndPredict(projectWith('ood-workspace', `git+${pathToFileURL(root).href.replace(/\/$/, '')}`)),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks)) {
  try {
    checks[name]();
    console.log(`${name}: works under Node ${process.version}`);
  } catch (error) {
    console.log(`${name}: FAILED under Node ${process.version}\n${error.message}`);
    process.exitCode = 1;
  }
}
rmSync(scratch, { recursive: true });

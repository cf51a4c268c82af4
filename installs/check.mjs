// The installs that are too slow for the tests: each package with only what it declares, TensorFlow, and the git URL.
// "npm run -s check-installs" does them under the Node that runs it; names such as "cli" or "git" pick some checks.
// The git URL gives the last commit, so commit first.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packAll, root, withNeeds } from '../.ci/tarballs.mjs';
import { startProject } from './project.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'ood-installs-'));
const tarballs = packAll(scratch).all;

function expectIn(output, wanted) {
  if (!output.includes(wanted)) throw new Error(`Expected ${JSON.stringify(wanted)} in: ${output}`);
}

async function projectWith(...sources) {
  const folder = join(scratch, 'project');
  rmSync(folder, { recursive: true, force: true });
  const project = startProject(folder, { variables: { OOD_CACHE: join(scratch, 'cache') } });
  await project.install('npm', ...sources);
  return project;
}

async function runReadme(name) {
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(root, 'packages', name, 'README.md'), 'utf8'));
  const project = await projectWith(...withNeeds(`@ood/${name}`).map((need) => tarballs[need]));
  expectIn(await project.node(example), /\/\/ '(.*)'$/m.exec(example)[1]);
}

async function trainAndPredict({ ood }, ...flags) {
  await ood('train', join(root, 'datasets/sample/train.csv'), '--out', 'model.ood', ...flags);
  expectIn(await ood('predict', 'model.ood', 'set an alarm for seven'), 'set_alarm');
}

const checks = {
  ...Object.fromEntries(readdirSync(join(root, 'packages')).map((name) => [name, () => runReadme(name)])),
  cli: async () => trainAndPredict(await projectWith(...Object.values(tarballs))),
  async bench() {
    const { run } = await projectWith(...Object.values(tarballs));
    const bench = (...args) => run('node_modules/.bin/ood-bench', ...args);
    expectIn(await bench('open-world', '--committed'), '| odist ');
    expectIn(
      await bench('quick', '--seeds', '0', '--method', 'node_modules/@ood/bench/examples/length.mjs'),
      '| length ',
    );
  },
  async native() {
    const project = await projectWith(...Object.values(tarballs));
    const options = ['vectors=random', 'hiddenSize=32', 'learningRate=0.01'].flatMap((pair) => ['--option', pair]);
    await trainAndPredict(project, '--method', 'gen-uniroot', '--backend', 'native', ...options);
  },
  git: async () =>
    trainAndPredict(await projectWith('--allow-git=root', `git+${pathToFileURL(root).href.replace(/\/$/, '')}`)),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks)) {
  try {
    await checks[name]();
    console.log(`${name}: works under Node ${process.version}`);
  } catch (error) {
    console.log(`${name}: FAILED under Node ${process.version}\n${error.message}`);
    process.exitCode = 1;
  }
}
rmSync(scratch, { recursive: true });

// "npm run -s sizes" prints what it takes to ship a model. It exits with 1 if a size is over its target.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { loadDataset } from '@ood/data';
import { packAll, root } from '../.ci/tarballs.mjs';
import { functionCost } from './function-cost.mjs';
import { startProject } from './project.mjs';
import { runtimeSizes } from './runtime-sizes.mjs';

const [INTENTS, EXAMPLES_EACH] = [50, 10];
const inUnits = (bytes) => (bytes < 1e6 ? `${Math.round(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

function report(name, bytes, target, note = '') {
  console.log(
    `${name.padEnd(44)}${inUnits(bytes).padStart(8)}   target ${inUnits(target).padStart(7)}   ${note}`.trimEnd(),
  );
  if (bytes > target) process.exitCode = 1;
}

const scratch = mkdtempSync(join(tmpdir(), 'ood-sizes-'));
try {
  const project = startProject(join(scratch, 'project'));
  const { runtime } = packAll(scratch);
  await project.install('npm', runtime);
  const { installed, bundle } = await runtimeSizes(project);
  report('Installing @ood/runtime', installed, 10e6);
  report('Its browser bundle, gzipped', bundle, 50e3);

  const { train, test } = await loadDataset('clinc150');
  const examples = [...new Set(train.map(({ label }) => label))]
    .slice(0, INTENTS)
    .flatMap((intent) => train.filter(({ label }) => label === intent).slice(0, EXAMPLES_EACH));
  writeFileSync(join(project.folder, 'examples.json'), JSON.stringify(examples));
  const ood = (...args) => project.run(process.execPath, join(root, 'apps/cli/dist/main.js'), ...args);
  for (const [name, flags, target] of [
    ['default', [], 30e6],
    ['static', ['--encoder', 'static'], 10e6],
  ]) {
    await ood('train', 'examples.json', '--out', 'model.ood', ...flags);
    await ood('export', 'model.ood', '--out', `${name}.ood`);
    const bytes = readFileSync(join(project.folder, `${name}.ood`));
    report(
      `An exported model of ${examples.length} examples, ${name}`,
      bytes.length,
      target,
      `${inUnits(gzipSync(bytes).length)} gzipped`,
    );
  }

  const app = startProject(join(scratch, 'function'), { example: 'function' });
  await app.install('npm', runtime);
  copyFileSync(join(project.folder, 'static.ood'), join(app.folder, 'intents.ood'));
  const texts = test.filter((_, row) => row % 20 === 0).map(({ text }) => text);
  writeFileSync(join(app.folder, 'texts.json'), JSON.stringify(texts));
  const { memory, ...times } = await functionCost(app);
  report("The function example's memory, with that model", memory, 128e6);
  const listed = Object.entries(times).map(([name, time]) => `${name} ${time.toFixed(1)}`);
  console.log(`Its milliseconds, to start and for ${texts.length} requests: ${listed.join(', ')}`);
} finally {
  rmSync(scratch, { recursive: true });
}

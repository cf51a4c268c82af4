import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from './testing/run-ood.ts';

const PARTS = ['augment', 'detectors', 'models', 'noise', 'data', 'metrics', 'engine'];
const ANY = ['server', 'report', 'review', 'llm', 'classifier', 'papers', ...PARTS];
const MAY_IMPORT = {
  'apps/cli': ANY,
  'apps/bench': ANY,
  'packages/server': ['report', 'review', 'classifier', 'data'],
  'packages/report': ['metrics'],
  'packages/review': ['classifier', ...PARTS],
  'packages/llm': [],
  'packages/classifier': ['papers', ...PARTS],
  'packages/papers': PARTS,
  'packages/augment': ['models', 'data'],
  'packages/detectors': ['engine', 'metrics'],
  'packages/models': ['engine', 'noise', 'data'],
  'packages/noise': ['data'],
  'packages/data': [],
  'packages/metrics': [],
  'packages/engine': [],
  'packages/runtime': [],
  'packages/core': [],
};
const workspaces = ['apps', 'packages'].flatMap((group) =>
  readdirSync(join(root, group)).map((name) => `${group}/${name}`),
);

it.each(workspaces)('%s imports just what it declares, and only from below', (workspace) => {
  const {
    dependencies = {},
    optionalDependencies = {},
    devDependencies = {},
    imports = {},
  } = JSON.parse(readFileSync(join(root, workspace, 'package.json'), 'utf8'));
  const declared = Object.keys(dependencies);
  const allowed = [...MAY_IMPORT[workspace], 'runtime', 'core'].map((name) => `@ood/${name}`);
  expect(declared.filter((name) => name.startsWith('@ood/') && !allowed.includes(name))).toEqual([]);
  if (workspace !== 'packages/engine') expect(declared.filter((name) => /tensorflow|onnx/.test(name))).toEqual([]);

  const source = join(root, workspace, 'src');
  const unused = new Set(declared);
  for (const file of readdirSync(source, { recursive: true }).filter(
    (name) => /(?<!\.test)\.ts$/.test(name) && !name.includes('testing'),
  )) {
    for (const [, path] of readFileSync(join(source, file), 'utf8').matchAll(
      /(?:from '|import\('|require\(['`])([^'`$]+)/g,
    )) {
      if (path.startsWith('.'))
        expect(join(source, file, '..', path).startsWith(source), `${file}: ${path}`).toBe(true);
      else if (!path.startsWith('node:')) {
        const [name] = /^(@[^/]+\/)?[^/]+/.exec(path);
        // The speed benchmarks are not published.
        const others = { ...imports, ...optionalDependencies, ...(file.startsWith('speed') && devDependencies) };
        expect([...declared, ...Object.keys(others)], file).toContain(name);
        unused.delete(name);
      }
    }
  }
  expect([...unused]).toEqual([]);
});

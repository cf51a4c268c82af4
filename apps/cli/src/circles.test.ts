import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { root } from './testing/run-ood.ts';

/** Imports of types and imports on demand count too: each ties two files together for a reader. */
function importsOf(file) {
  const paths = readFileSync(file, 'utf8').matchAll(/(?:from |import\(?\s*)'(\.[^']*\.ts)'/g);
  return [...paths].map(([, path]) => join(file, '..', path)).filter((path) => existsSync(path));
}

function findCircles(files, neighboursOf) {
  const [done, circles] = [new Set(), []];
  function visit(file, way) {
    if (way.includes(file)) circles.push([...way.slice(way.indexOf(file)), file]);
    else if (!done.has(file)) {
      for (const next of new Set(neighboursOf(file))) visit(next, [...way, file]);
      done.add(file);
    }
  }
  for (const file of files) visit(file, []);
  return circles;
}

it('finds a circle, and takes no diamond for one', () => {
  const graph = { a: 'bc', b: 'd', c: 'de', d: '', e: 'c' };
  expect(findCircles('abcde', (file) => graph[file])).toEqual([['c', 'e', 'c']]);
});

// layers.test.ts rules out circles between packages.
const sources = ['apps', 'packages'].flatMap((group) =>
  readdirSync(join(root, group)).map((name) => `${group}/${name}/src`),
);

it.each(sources)('no files of %s import each other in a circle', (source) => {
  const folder = join(root, source);
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts'));
  const circles = findCircles(
    files.map((name) => join(folder, name)),
    importsOf,
  );
  expect(circles.map((circle) => circle.map((file) => relative(folder, file)).join(' → '))).toEqual([]);
});

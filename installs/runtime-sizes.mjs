import { lstatSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** Of a project that has installed only the runtime: the bytes of its node_modules, and those that every page loads, gzipped. */
export async function runtimeSizes({ folder }) {
  const modules = join(folder, 'node_modules');
  const entries = readdirSync(modules, { recursive: true }).map((path) => lstatSync(join(modules, path)));
  const { outputFiles, metafile } = await build({
    stdin: { contents: "export * from '@ood/runtime';", resolveDir: folder },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    splitting: true,
    outdir: 'out',
    absWorkingDir: folder,
    metafile: true,
    write: false,
  });
  // What is imported on demand, such as the reader of dates, is fetched only for a model that uses it.
  const loaded = new Set(['out/stdin.js']);
  for (const file of loaded)
    for (const { path, kind } of metafile.outputs[file].imports) if (kind === 'import-statement') loaded.add(path);
  const files = outputFiles.filter(({ path }) => loaded.has(`out/${basename(path)}`));
  return {
    installed: entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0),
    bundle: files.reduce((sum, { contents }) => sum + gzipSync(contents).length, 0),
  };
}

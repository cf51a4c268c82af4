import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** Of a project that has installed only the runtime: the bytes of its node_modules, and of the gzipped browser bundle. */
export async function runtimeSizes({ folder }) {
  const modules = join(folder, 'node_modules');
  const entries = readdirSync(modules, { recursive: true }).map((path) => lstatSync(join(modules, path)));
  const { outputFiles } = await build({
    stdin: { contents: "export * from '@ood/runtime';", resolveDir: folder },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    write: false,
  });
  return {
    installed: entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.size : 0), 0),
    bundle: gzipSync(outputFiles[0].contents).length,
  };
}

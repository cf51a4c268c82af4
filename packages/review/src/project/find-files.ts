import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { hashFile } from '@ood/core';
import type { SourceFile } from '@ood/runtime/model';
import { glob, isDynamicPattern } from 'tinyglobby';
import { checksumOf } from '../outputs/written-tables.ts';
import { listOf, type Project } from './read-project.ts';

export type ProjectFiles = Record<'examples' | 'answers' | 'tests', string[]> & { out: string };

export const DEFAULT_OUT = 'intents.ood';
export const SCHEMA_FILE = 'ood.schema.json';
/** What Excel keeps beside a file that is open. */
const IGNORED = ['**/~$*', '**/node_modules/**'];
/** `week-9` comes before `week-10`, on every machine. */
const collator = new Intl.Collator('en', { numeric: true });
export const byName = (a: string, b: string): number => collator.compare(a, b) || (a < b ? -1 : 1);

/** A path of the project's file, as this process opens it. */
export const pathIn = ({ file }: Project, path: string): string =>
  isAbsolute(path) ? path : join(dirname(file), path);

/** A path as the project's file would have it. */
export const nameIn = (projectFile: string, path: string): string =>
  relative(dirname(projectFile), path).replaceAll(sep, '/');

/** The files that a project names. A glob leaves out those that have another part in it, so `*.csv` never trains on the tests. */
export async function findFiles(project: Project): Promise<ProjectFiles> {
  const out = pathIn(project, project.settings.out ?? DEFAULT_OUT);
  const keys = ['tests', 'answers', 'examples'] as const;
  const named = keys.flatMap((key) => listOf(project.settings[key]).map((path) => pathIn(project, path)));
  const taken = new Set([project.file, pathIn(project, SCHEMA_FILE), out, ...named].map((path) => resolve(path)));
  const files: ProjectFiles = { examples: [], answers: [], tests: [], out };
  for (const key of keys) {
    for (const [place, pattern] of listOf(project.settings[key]).entries()) {
      const path = pathIn(project, pattern);
      if (existsSync(path)) {
        files[key].push(path);
        continue;
      }
      const found = (await expand(pattern, dirname(project.file))).filter((own) => !taken.has(resolve(own)));
      // A new project has no sheets yet.
      if (found.length === 0 && !(key === 'answers' && isDynamicPattern(pattern)))
        throw project.problem([key, place], `no file matches ${JSON.stringify(pattern)}, from this file's folder.`);
      files[key].push(...found);
    }
    files[key] = [...new Set(files[key])];
    for (const path of files[key]) taken.add(resolve(path));
  }
  return files;
}

async function expand(pattern: string, cwd: string): Promise<string[]> {
  const found = await glob(pattern, { cwd: resolve(cwd), ignore: IGNORED, expandDirectories: false });
  return found.sort(byName).map((name) => join(cwd, name));
}

/** What a model records of its files: nothing that differs between two checkouts. */
export async function describeSources(project: Project, { examples, answers }: ProjectFiles): Promise<SourceFile[]> {
  const sources = [{ file: nameIn(project.file, project.file), checksum: checksumOf(project.content) }];
  for (const path of [...examples, ...answers]) {
    for (const file of statSync(path).isDirectory() ? await expand('**', path) : [path])
      sources.push({ file: nameIn(project.file, file), checksum: await hashFile(file) });
  }
  return sources;
}

import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@ood/core/errors';
import { zipSync } from 'fflate';
import { expect, onTestFinished } from 'vitest';
import { readExamples } from '../read-examples.ts';
import type { ReadOptions } from '../row.ts';

/** A temporary folder with these files, removed after the test. */
export async function folderWith(files: Record<string, string | Uint8Array> = {}): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'ood-data-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  return folder;
}

export async function fileWith(name: string, content: string | Uint8Array): Promise<string> {
  return join(await folderWith({ [name]: content }), name);
}

export type Files = Record<string, string | Uint8Array>;
/** Of a file, or of a folder's files. */
export type Content = string | Uint8Array | Files;

export const isFolder = (content: Content): content is Files =>
  typeof content !== 'string' && !ArrayBuffer.isView(content);

export async function pathWith(name: string, content: Content): Promise<string> {
  if (!isFolder(content)) return fileWith(name, content);
  const files = Object.entries(content).map(([path, file]) => [`${name}/${path}`, file]);
  return join(await folderWith(Object.fromEntries(files)), name);
}

export function zipOf(files: Files): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, file]) => [path, Buffer.from(file)])), {
    level: 1,
  });
}

export const SAMPLES = fileURLToPath(new URL('../../samples/', import.meta.url));

/** One of the samples: the text of a file, or the files of a folder. */
export async function sample(name: string): Promise<Content> {
  const path = join(SAMPLES, name);
  if (name.includes('.')) return name.endsWith('.xlsx') ? readFile(path) : readFile(path, 'utf8');
  const files: Files = {};
  for (const entry of await readdir(path, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(path, file)] = await readFile(file, 'utf8');
  }
  return files;
}

/** The examples of a file or folder with this content, as [text, label] pairs. Warnings name it without its parent. */
export async function read(
  name: string,
  content: Content,
  options: ReadOptions = {},
): Promise<{ pairs: string[][]; warnings: string[] }> {
  const path = await pathWith(name, content);
  const warnings: string[] = [];
  const examples = await readExamples(path, {
    ...options,
    onWarning: (text) => warnings.push(text.replace(path, name)),
  });
  return { pairs: examples.map(({ text, label }) => [text, label]), warnings };
}

/** The message with which a file or folder of this content is refused, naming it without its parent. */
export async function refusal(name: string, content: Content, options?: ReadOptions): Promise<string> {
  const path = await pathWith(name, content);
  const error = await readExamples(path, { onWarning() {}, ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message.replace(path, name);
}

export async function collect<Item>(chunks: AsyncIterable<Item[]>): Promise<Item[]> {
  const all: Item[][] = [];
  for await (const chunk of chunks) all.push(chunk);
  return all.flat();
}

import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { InputError } from '@ood/core';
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

/** The examples of a file with this content, as [text, label] pairs. Warnings name the file without its folder. */
export async function read(
  name: string,
  content: string | Uint8Array,
  options: ReadOptions = {},
): Promise<{ pairs: string[][]; warnings: string[] }> {
  const file = await fileWith(name, content);
  const warnings: string[] = [];
  const examples = await readExamples(file, {
    ...options,
    onWarning: (text) => warnings.push(text.replace(file, name)),
  });
  return { pairs: examples.map(({ text, label }) => [text, label]), warnings };
}

/** The message with which a file of this content is refused, naming the file without its folder. */
export async function refusal(name: string, content: string | Uint8Array, options?: ReadOptions): Promise<string> {
  const file = await fileWith(name, content);
  const error = await readExamples(file, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message.replace(file, name);
}

export async function collect<Item>(chunks: AsyncIterable<Item[]>): Promise<Item[]> {
  const all: Item[][] = [];
  for await (const chunk of chunks) all.push(chunk);
  return all.flat();
}

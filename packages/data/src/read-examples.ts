import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '@ood/core';
import type { Example } from './example.ts';
import { problem, quote, warn } from './messages.ts';
import { formatOf, readRows } from './read-rows.ts';
import type { Line, ReadOptions, Source } from './row.ts';

/**
 * The labelled texts of CSV, TSV, JSON, JSON Lines, Rasa YAML and nlp.js files, in order. A folder stands for the YAML
 * files under it. A file may have up to 256 MB (YAML: 16 MB).
 *
 * @example
 * const examples = await readExamples('datasets/sample/train.csv', { onWarning: console.warn });
 * examples[0]; // { text: 'set an alarm for 7 am', label: 'set_alarm' }
 */
export async function readExamples(files: string | readonly string[], options: ReadOptions = {}): Promise<Example[]> {
  const paths = typeof files === 'string' ? [files] : files;
  if (paths.length === 0) throw new InputError('No file of examples was given.');
  const examples: Example[] = [];
  const seen = new Set<string>();
  const barren: string[] = [];
  for (const path of paths) {
    const before = examples.length;
    const unseen = (await filesAt(path)).filter((file) => !seen.has(resolve(file)));
    for (const file of unseen) {
      seen.add(resolve(file));
      await addExamples({ ...options, file, labelled: true }, examples);
    }
    if (unseen.length > 0 && examples.length === before) barren.push(path);
  }
  if (examples.length === 0) {
    const hint = [...seen].some((file) => formatOf(file) === 'rasa')
      ? ' In YAML, they go under "nlu:", as Rasa has them.'
      : '';
    throw new InputError(`no examples.${hint}`, { file: paths.join(', ') });
  }
  for (const path of barren) options.onWarning?.(`${path}: no examples, so it is skipped.`);
  warnOfLookalikes(examples, options);
  return examples;
}

/** "Refund" beside "refund" is most likely a slip, but merging them would be a guess. */
function warnOfLookalikes(examples: readonly Example[], { onWarning }: ReadOptions): void {
  const spellings = new Map<string, string>();
  for (const label of new Set(examples.map((example) => example.label))) {
    const plain = label
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s_-]+/g, ' ')
      .replace(/\.$/, '');
    const other = spellings.get(plain);
    if (other) onWarning?.(`The labels ${quote(other)} and ${quote(label)} look alike, but are kept apart.`);
    else spellings.set(plain, label);
  }
}

async function addExamples(source: Source, examples: Example[]): Promise<void> {
  const before = examples.length;
  let skipped = 0;
  let firstSkipped: Line | undefined;
  for await (const rows of readRows(source)) {
    for (const { text, label, line } of rows) {
      if (!text) {
        skipped++;
        firstSkipped ??= line;
      } else if (label) {
        examples.push({ text, label });
      } else {
        throw problem(source, line, `no label for the text ${quote(text)}.`);
      }
    }
  }
  if (skipped > 1 && examples.length === before) {
    throw problem(
      source,
      firstSkipped,
      `the text is empty in all ${skipped} rows. If it is in another column, name that with --text-column.`,
    );
  }
  if (skipped > 0)
    warn(source, firstSkipped, `skipped a row with no text${skipped > 1 ? `, and ${skipped - 1} more after it` : ''}.`);
}

async function filesAt(path: string): Promise<string[]> {
  const found = await stat(path)
    .then((entry) => (entry.isDirectory() ? yamlFilesUnder(path) : [path]))
    .catch((cause) => Promise.reject(InputError.fromFile(path, cause)));
  // Tables are not gathered: a folder of them tends to hold the test rows too.
  if (found.length > 0) return found;
  throw new InputError('this folder has no Rasa YAML files. Name files of other formats one by one.', { file: path });
}

async function yamlFilesUnder(folder: string): Promise<string[]> {
  const files: string[][] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) files.push(await yamlFilesUnder(path));
    else if (formatOf(path) === 'rasa') files.push([path]);
  }
  return files.flat().sort();
}

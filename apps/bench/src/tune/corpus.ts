import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@ood/core/errors';
import type { Bot, Intent } from '@ood/models/tuning';

export const CORPUS_FOLDER: string = fileURLToPath(new URL('../../../../datasets/bots', import.meta.url));

/** A folder's bots, in the order of their files' names. datasets/bots/README.md gives the layout. */
export async function readCorpus(folder: string): Promise<Bot[]> {
  const names = await readdir(folder).catch((error) => {
    throw InputError.fromFile(folder, error);
  });
  const files = names.filter((name) => name.endsWith('.tsv')).sort();
  return Promise.all(files.map((name) => readBot(join(folder, name))));
}

async function readBot(file: string): Promise<Bot> {
  const intents = new Map<string, Intent>();
  for (const [index, line] of (await readFile(file, 'utf8')).split('\n').entries()) {
    if (!line.trim()) continue;
    const [name, kind, text, ...rest] = line.trim().split('\t');
    if (!text || rest.length > 0 || (kind !== 'valid' && kind !== 'miss')) {
      throw new InputError('expected an intent, "valid" or "miss", and a text, with tabs between.', {
        file,
        line: index + 1,
      });
    }
    const intent = intents.get(name) ?? { texts: [], misses: [] };
    intent[kind === 'valid' ? 'texts' : 'misses'].push(text);
    intents.set(name, intent);
  }
  return [...intents.values()];
}

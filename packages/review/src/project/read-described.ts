import { readFile } from 'node:fs/promises';
import type { Example } from '@ood/runtime/examples';
import { findFiles } from './find-files.ts';
import { readIntents } from './intents.ts';
import { readProject } from './read-project.ts';
import { readRows } from './read-rows.ts';

/** A project's intents as their owner gives them, for a language model to write more of. Undefined for any other file. */
export async function readDescribed(
  file: string,
  onWarning: (message: string) => void,
): Promise<{ examples: Example[]; descriptions: Record<string, string> } | undefined> {
  const content = /\.ya?ml$/i.test(file) ? await readFile(file, 'utf8').catch(() => '') : '';
  // Rasa's examples are YAML too.
  if (!/^\W?(intents|examples)"?:/m.test(content) || /^nlu:/m.test(content)) return undefined;
  const project = await readProject(file);
  const intents = readIntents(project);
  const files = { ...(await findFiles(project)), answers: [], tests: [] };
  const { training } = await readRows(project, files, intents, { onWarning });
  return {
    // What was written before would make a second run write others in its place.
    examples: training.filter(({ origin }) => origin !== 'written'),
    descriptions: Object.fromEntries(intents.descriptions.map(({ label, text }) => [label, text])),
  };
}

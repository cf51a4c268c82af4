import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { InputError } from '@ood/core/errors';
import { writeWhole } from '@ood/core/files';
import type { ReadOptions } from '@ood/data';
import { readPlacedExamples } from '@ood/data/placed-examples';
import { OUT_OF_SCOPE, readLabels } from '@ood/runtime/examples';
import { stringify } from 'yaml';
import { DEFAULT_OUT, nameIn, SCHEMA_FILE } from './find-files.ts';
import { PROJECT_FILE } from './read-project.ts';
import { formatJsonSchema } from './schema.ts';

export interface InitOptions extends Omit<ReadOptions, 'purpose'> {
  encoder?: string;
  /** Labels that are intents as they are written, though they look like a slip. */
  newIntents?: readonly string[];
  /** Replaces an ood.yaml that is there. */
  force?: boolean;
}

const INTENTS_HINT = `# intents:
#   cancel_order:
#     description: Stop an order that has not shipped  # counts as an example
#     was: [abort_order]  # earlier names, and intents that were merged into it
#   fax_invoice:
#     removed: true  # its examples and answers become out of scope
`;

const line = (key: string, value: unknown): string => stringify({ [key]: value }, { lineWidth: 0 });

/** Writes an ood.yaml for some files of examples in the working folder, and its JSON Schema. Gives what the files hold. */
export async function init(
  files: readonly string[],
  options: InitOptions = {},
): Promise<{ examples: number; intents: number }> {
  const { encoder, newIntents = [], force, unknownLabels, onWarning, header, ...columns } = options;
  const taken = new InputError('this project is there already. Edit the file, or add --force to start again.', {
    file: PROJECT_FILE,
  });
  if (existsSync(PROJECT_FILE) && !force) throw taken;
  const rows = await readPlacedExamples(files, { ...columns, header, unknownLabels, onWarning, purpose: 'train' });
  const examples = readLabels(rows, { among: 'examples', newIntents, unknownLabels, onWarning });

  const read = Object.entries({ ...columns, header: header === false ? header : undefined }).filter(
    ([, value]) => value !== undefined,
  );
  const names = files.map((file) => nameIn(PROJECT_FILE, file) || '.');
  const content = [
    `# yaml-language-server: $schema=${SCHEMA_FILE}\n`,
    line('examples', names),
    line('answers', ['answers/*.csv']),
    newIntents.length > 0 ? line('intents', Object.fromEntries(newIntents.map((name) => [name, {}]))) : INTENTS_HINT,
    'aim: accuracy # or precision=0.95, or falseReject=0.1\n',
    "# tests: tests.csv\n# require: ['accuracy>=0.8']\n",
    read.length > 0 ? line('read', Object.fromEntries(read)) : '',
    unknownLabels ? line('unknownLabels', unknownLabels) : '',
    encoder ? line('encoder', encoder) : '',
    line('out', DEFAULT_OUT),
  ];
  await writeFile(PROJECT_FILE, content.join(''), { flag: force ? 'w' : 'wx' }).catch((error) => {
    throw error.code === 'EEXIST' ? taken : InputError.fromFile(PROJECT_FILE, error);
  });
  if (force || !existsSync(SCHEMA_FILE)) await writeWhole(SCHEMA_FILE, formatJsonSchema());
  const intents = new Set(examples.map(({ label }) => label).filter((label) => label !== OUT_OF_SCOPE));
  return { examples: examples.length, intents: intents.size };
}

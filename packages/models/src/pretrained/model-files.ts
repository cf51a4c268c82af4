import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { InputError } from '@ood/core/errors';
import { type FetchOptions, fetchFromHub } from './hub.ts';
import type { ModelFormat, ModelParts, ModelRecord } from './model-record.ts';
import { STATIC_ENCODER } from './pinned.ts';
import type { Role } from './roles.ts';
import { readTransformerConfig } from './transformer-config.ts';

export const WEIGHTS: Record<ModelFormat, string> = { onnx: 'onnx/model.onnx', safetensors: 'model.safetensors' };
const [TOKENIZER, CONFIG] = ['tokenizer.json', 'config.json'];

function neededFiles({ formats }: Role): string {
  const weights = formats.map((format) => (format === 'onnx' ? WEIGHTS.onnx : `${WEIGHTS[format]} with ${CONFIG}`));
  return `${TOKENIZER}, and ${weights.join(' or ')}`;
}

export function hubRemedy(role: Role): string {
  return `To work without the Hub, put its ${neededFiles(role)}, in a folder, and pass it as --${role.name} (in the library, "${role.name}").`;
}

/** What says which files a model has. */
export type Contents = Pick<ModelRecord, 'subfolder' | 'table'> & { checksums?: ModelParts };

const needsConfig = (format: ModelFormat, { table }: Contents): boolean =>
  format === 'safetensors' && table !== 'given';

/** A model's files name other files, which must be its own. */
export function inside(...parts: (string | undefined)[]): string {
  const path = posix.join(...parts.map((part) => part ?? ''));
  if (/^\/|^\.\.(\/|$)|[\\:?#%]/.test(path)) {
    throw new InputError(`The model names the file ${JSON.stringify(path)}, which is not within its folder.`);
  }
  return path;
}

export function filesInFolder(
  folder: string,
  role: Role,
  contents: Contents = {},
): ModelParts & { format: ModelFormat } {
  const refuse = (problem: string): never => {
    const named = role.readsModules ? `"${STATIC_ENCODER}", ` : '';
    const expected = `The ${role.name} is ${named}a Hub id such as ${role.example}, or a folder with ${neededFiles(role)}`;
    throw new InputError(`${problem}. ${expected}.`, { file: folder });
  };
  const need = (...parts: (string | undefined)[]): string => {
    const file = inside(...parts);
    return existsSync(join(folder, file)) ? join(folder, file) : refuse(`the ${role.name}'s folder has no ${file}`);
  };
  if (!existsSync(folder)) refuse(`no such ${role.name} folder`);

  const { subfolder, checksums } = contents;
  for (const format of role.formats) {
    const model = [WEIGHTS[format], `model.${format}`]
      .map((file) => join(folder, inside(subfolder, file)))
      .find(existsSync);
    if (!model) continue;
    const extras =
      checksums?.extras && Object.fromEntries(Object.keys(checksums.extras).map((name) => [name, need(name)]));
    const tokenizer = need(subfolder, TOKENIZER);
    return {
      format,
      model,
      tokenizer,
      config: needsConfig(format, contents) ? need(subfolder, CONFIG) : undefined,
      extras,
    };
  }
  return refuse(`the ${role.name}'s folder has no ${role.formats.map((format) => WEIGHTS[format]).join(' or ')}`);
}

export async function filesOnHub(
  source: Contents & { id: string; revision: string; format: ModelFormat },
  role: Role,
  options: FetchOptions,
): Promise<ModelParts> {
  const { id, revision, format, subfolder, checksums } = source;
  const fetch = (file: string, sha256?: string): Promise<string> =>
    fetchFromHub({ id, revision, file, sha256 }, hubRemedy(role), options);
  const config = needsConfig(format, source) ? await fetch(inside(subfolder, CONFIG), checksums?.config) : undefined;
  // An architecture that we lack is refused before its weights are fetched.
  if (config) await readTransformerConfig(config, role.architectures);
  const tokenizer = await fetch(inside(subfolder, TOKENIZER), checksums?.tokenizer);
  const files: ModelParts = {
    config,
    tokenizer,
    model: await fetch(inside(subfolder, WEIGHTS[format]), checksums?.model),
  };
  for (const [name, sha256] of Object.entries(checksums?.extras ?? {})) {
    files.extras = { ...files.extras, [name]: await fetch(inside(name), sha256) };
  }
  return files;
}

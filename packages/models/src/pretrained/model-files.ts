import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { hashFile, InputError } from '@ood/core';
import { loadOnce } from '@ood/runtime/internal';
import { type FetchOptions, fetchFromHub } from './hub.ts';
import type { ModelFormat, ModelParts } from './model-record.ts';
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

export function filesInFolder(folder: string, role: Role): ModelParts & { format: ModelFormat } {
  const refuse = (problem: string): never => {
    const expected = `The ${role.name} is a Hub id such as ${role.example}, or a folder with ${neededFiles(role)}`;
    throw new InputError(`${problem}. ${expected}.`, { file: folder });
  };
  const need = (file: string): string =>
    existsSync(join(folder, file)) ? join(folder, file) : refuse(`the ${role.name}'s folder has no ${file}`);
  if (!existsSync(folder)) refuse(`no such ${role.name} folder`);

  for (const format of role.formats) {
    const model = [WEIGHTS[format], `model.${format}`].map((file) => join(folder, file)).find(existsSync);
    if (model)
      return { format, model, tokenizer: need(TOKENIZER), config: format === 'onnx' ? undefined : need(CONFIG) };
  }
  return refuse(`the ${role.name}'s folder has no ${role.formats.map((format) => WEIGHTS[format]).join(' or ')}`);
}

export async function filesOnHub(
  { id, revision, format, checksums }: { id: string; revision: string; format: ModelFormat; checksums?: ModelParts },
  role: Role,
  options: FetchOptions,
): Promise<ModelParts> {
  const fetch = (file: string, part: keyof ModelParts): Promise<string> =>
    fetchFromHub({ id, revision, file, sha256: checksums?.[part] }, hubRemedy(role), options);
  const config = format === 'onnx' ? undefined : await fetch(CONFIG, 'config');
  // An architecture that we lack is refused before its weights are fetched.
  if (config) await readTransformerConfig(config, role.architectures);
  return { config, tokenizer: await fetch(TOKENIZER, 'tokenizer'), model: await fetch(WEIGHTS[format], 'model') };
}

/** A grid finds the same model in every cell, and hashing its weights takes a second. */
const hashed = new Map<string, Promise<string>>();

async function checksumOf(file: string): Promise<string> {
  try {
    const { dev, ino, size, ctimeNs } = await stat(file, { bigint: true });
    const key = `${dev} ${ino} ${size} ${ctimeNs}`;
    return await loadOnce(hashed, key, () => hashFile(file));
  } catch (error) {
    throw InputError.fromFile(file, error);
  }
}

export async function checksumsOf({ model, tokenizer, config }: ModelParts): Promise<ModelParts> {
  const always = { model: await checksumOf(model), tokenizer: await checksumOf(tokenizer) };
  return config ? { ...always, config: await checksumOf(config) } : always;
}

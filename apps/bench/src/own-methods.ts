import { resolve } from 'node:path';
import type { Method } from '@ood/classifier';
import { findMethod } from '@ood/classifier/methods';
import { importMethod, isMethodPath } from '@ood/classifier/own-method';
import { InputError } from '@ood/core/errors';
import { moduleFingerprint } from './fingerprints.ts';

/** The user's own methods, by name. They come from a grid or the command line, and never from a job. */
export type OwnMethods = Map<string, { method: Method; file: string; fingerprint: string }>;

/** Imports the module at a path, which is relative to `folder`, and gives its method's name. A name is given back as it is. */
export async function addMethod(own: OwnMethods, nameOrPath: string, folder = '.'): Promise<string> {
  if (!isMethodPath(nameOrPath)) return nameOrPath;
  const file = resolve(folder, nameOrPath);
  const method = await importMethod(file);
  const other = own.get(method.name)?.file ?? file;
  if (other !== file) throw new InputError(`${other} has a method named "${method.name}" too. Rename one.`, { file });
  own.set(method.name, { method, file, fingerprint: moduleFingerprint(file) });
  return method.name;
}

export async function importMethods(files: readonly string[]): Promise<OwnMethods> {
  const own: OwnMethods = new Map();
  for (const file of files) await addMethod(own, resolve(file));
  return own;
}

export const methodNamed = (name: string, own?: OwnMethods): Method => own?.get(name)?.method ?? findMethod(name);

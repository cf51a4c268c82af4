import { readFile } from 'node:fs/promises';
import { InputError, OodError } from '@ood/core/errors';
import { compactTokenizer, openTokenizer, type TextTokenizer } from '@ood/runtime/encoder';

export type { TextTokenizer, Tokens } from '@ood/runtime/encoder';

export function unreadable(kind: string, file: string): (cause: Error) => never {
  return (cause) => {
    if (cause instanceof OodError) throw cause;
    throw new InputError(`cannot be read as ${kind}: ${cause.message.split('\n')[0]}`, { file, cause });
  };
}

export function readTokenizer(file: string): Promise<TextTokenizer> {
  return readFile(file, 'utf8').then(openTokenizer).catch(unreadable('a tokenizer', file));
}

/** A tokenizer.json that is known to open, compacted. */
export function packTokenizer(file: string): Promise<string> {
  return readFile(file, 'utf8')
    .then((source) => {
      const compact = compactTokenizer(source);
      openTokenizer(compact);
      return compact;
    })
    .catch(unreadable('a tokenizer', file));
}

import { InputError } from '@ood/core';
import type { Line, Source } from './row.ts';

export function problem({ file }: Pick<Source, 'file'>, line: Line | undefined, message: string): InputError {
  return new InputError(message, { file, line: typeof line === 'function' ? line() : line });
}

/** A warning names its place as an error does. */
export function warn(source: Source, line: Line | undefined, message: string): void {
  source.onWarning?.(problem(source, line, message).message);
}

/** Something from the user's file, short enough and safe to print. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function quoteAll(texts: readonly string[]): string {
  return texts.slice(0, 12).map(quote).join(', ') + (texts.length > 12 ? ', …' : '');
}

import { InputError } from '@ood/core/errors';
import type { Line, Source } from './row.ts';

export function lineNumber(line: Line): number {
  return typeof line === 'function' ? line() : line;
}

export function problem({ file }: Pick<Source, 'file'>, line: Line | undefined, message: string): InputError {
  return new InputError(message, { file, line: line === undefined ? undefined : lineNumber(line) });
}

/** A warning names its place as an error does. */
export function warn(source: Pick<Source, 'file' | 'onWarning'>, line: Line | undefined, message: string): void {
  (source.onWarning ?? console.warn)(problem(source, line, message).message);
}

/** Something from the user's file, short enough and safe to print. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function quoteAll(texts: readonly string[], most = 12): string {
  return texts.slice(0, most).map(quote).join(', ') + (texts.length > most ? `, and ${texts.length - most} more` : '');
}

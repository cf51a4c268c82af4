import { stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { fileInput, type Input } from '../input.ts';
import { listFolder } from '../list-folder.ts';
import { problem, quote, warn } from '../messages.ts';
import type { Source } from '../row.ts';

/** `[words](target)`, on a line of its own. */
export const REFERENCE = /^(?:[-*+] *)?\[[^[\]]*\]\(([^()]*(?:\.lu|\.qna|\*|#)[^()]{0,200})\)$/i;

/** The .lu files that a reference brings in: one file, those of a folder (`*`), or those under it (`**`). */
export async function referredTo(target: string, source: Source, line: number): Promise<Input[]> {
  if (/\.qna$|#\*?(\?|answers|alterations)/i.test(target)) {
    warn(source, line, 'questions with their answers are no intents, so this reference is skipped.');
    return [];
  }
  const refuse = (cause: string): Error =>
    problem(
      source,
      line,
      `${quote(target)} ${cause}. Write its examples here in place of this line, or delete the line.`,
    );
  if (target.includes('#')) throw refuse('is a part of a file, and only whole files are followed');
  if (/^\w+:\/\//.test(target)) throw refuse('is an address, and nothing is downloaded');

  const path = join(dirname(source.file), target.trim().replaceAll('\\', '/'));
  const [folder, name] = [dirname(path), basename(path)];
  const isMeant = ({ file }: Input): boolean => {
    const below = relative(resolve(folder), resolve(file));
    if (!name.startsWith('*')) return below === name;
    return /\.lu$/i.test(below) && !below.startsWith('..') && (name.startsWith('**') || below === basename(below));
  };
  // A zip's references stay inside the zip.
  const near = source.zip ?? (name.startsWith('*') ? await listFolder(folder) : undefined);
  const found = near ? [...near.values()].filter(isMeant) : [fileInput(path)];
  if (found.length === 0 || !(near || (await isFile(path)))) throw refuse('is missing');
  return found;
}

const isFile = async (path: string): Promise<boolean> => (await stat(path).catch(() => undefined))?.isFile() ?? false;

// The one rule for every file that we write for a user: an output replaces only a file of its own kind that holds nothing
// a person put there, and it is no more readable than what it was made from.
import { type BigIntStats, statSync } from 'node:fs';
import { hashFile } from '@ood/core';
import { InputError } from '@ood/core/errors';
import { checkWritable, writeWhole } from '@ood/core/files';
import { type Content, findLoss, type OutputKind } from './find-loss.ts';
import { keepEarlier } from './keep-earlier.ts';
import { checksumOf, noteWritten } from './written-tables.ts';

export type { OutputKind };

export interface OutputOptions {
  /** The files and folders that the output is made from. None of them is ever replaced. */
  inputs?: readonly (string | undefined)[];
  /** The model that the output is a new version of. If that is the output's own path, the earlier one is kept beside it. */
  revises?: string;
  /** The examples that a model is about to be trained on, so that a loss is refused before the training. */
  examples?: readonly { text: string }[];
  /** Replaces whatever is there, unless it is an input. */
  force?: boolean;
}

export interface Output {
  /** Writes the file whole, if that still loses nothing. `earlier` is where the model that it revised is kept. */
  write(content: Content): Promise<{ earlier?: string }>;
}

/**
 * Checks, before any work is done, that a file can be written and that nothing would be lost, and gives what writes it.
 *
 * @example
 * const output = await claimOutput('better.ood', 'model', { revises: 'intents.ood', inputs: ['answers.csv'] });
 * await output.write(await model.toBytes());
 */
export async function claimOutput(file: string, kind: OutputKind, options: OutputOptions = {}): Promise<Output> {
  const { revises, examples, force = false } = options;
  const inputs = (options.inputs ?? []).filter((input) => input !== undefined);
  checkPath(file, inputs);
  const isInPlace = revises !== undefined && isSameFile(file, revises);
  const madeFrom = revises === undefined ? inputs : [...inputs, revises];
  let lastWritten: string | undefined;

  async function holdsOthersWork(): Promise<boolean> {
    const found = stat(file);
    if (!found?.isFile() || found.size === 0n) return false;
    return lastWritten === undefined || lastWritten !== (await hashFile(file));
  }

  async function refuseLoss(content?: Content): Promise<void> {
    const loss = force || isInPlace ? undefined : await findLoss(file, kind, { content, examples });
    if (loss) throw new InputError(`${loss} Write to another file, or add --force.`, { file });
  }

  if (await holdsOthersWork()) await refuseLoss();
  return {
    async write(content) {
      let earlier: string | undefined;
      // The work may have taken minutes, in which a person or another command may have written the file.
      if (await holdsOthersWork()) {
        await refuseLoss(content);
        if (isInPlace) earlier = await keepEarlier(file);
      }
      await writeWhole(file, content, { madeFrom });
      lastWritten = checksumOf(content);
      if (kind === 'table') await noteWritten(file, lastWritten);
      return { earlier };
    },
  };
}

function checkPath(file: string, inputs: readonly string[]): void {
  if (file === '') throw new InputError('The path to write to is empty.');
  if (stat(file)?.isDirectory()) throw new InputError('this is a folder. Give the path of a file to write.', { file });
  checkWritable(file);
  if (inputs.some((input) => isSameFile(file, input)))
    throw new InputError('this is one of the inputs, and would be lost. Write to another file.', { file });
}

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [stat(one), stat(other)];
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

function stat(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false, bigint: true });
  } catch (error) {
    throw InputError.fromFile(path, error);
  }
}

import { InputError } from '@ood/core';
import type { Method } from '@ood/models/method';
import { decodeModel, isModelBytes, type ModelBytes, strayOptions } from '@ood/runtime/internal';
import { createContext, openScorer, RUN_OPTIONS, type RunOptions } from './context.ts';
import { openKernel } from './kernel/open-kernel.ts';
import { Model } from './model.ts';
import { readModelFile } from './model-file.ts';

export interface LoadOptions extends RunOptions {
  /** Methods of your own that the file may have been trained with. */
  methods?: readonly Method[];
}

/**
 * Opens a saved or exported model, from its path or its bytes. It needs no network once its encoder is in the cache.
 *
 * @example
 * const prediction = await (await load('intents.ood')).predict('has it shipped yet?');
 */
export async function load(source: string | ModelBytes, options: LoadOptions = {}): Promise<Model> {
  const file = typeof source === 'string' ? source : undefined;
  if (file === undefined && !isModelBytes(source))
    throw new InputError('load takes the path of a model file, as a string, or its bytes.');
  const context = createContext(options);
  for (const message of strayOptions(options, ['methods', ...RUN_OPTIONS]))
    context.onWarning(`${message} It is ignored.`);
  const data = await (file === undefined ? decodeModel(source as ModelBytes) : readModelFile(file));
  const method = options.methods?.find(({ name }) => name === data.method) ?? (await builtIn(data.method));
  if (!method) {
    const remedy =
      'Upgrade ood or, if the method is your own, pass it to load() in "methods", or its module to --method.';
    throw new InputError(`the model's method ${JSON.stringify(data.method)} is not a built-in one. ${remedy}`, {
      file,
    });
  }
  return new Model(data, method, await openScorer(method, data, context), context.onWarning, context);
}

/** The registry brings all the code that trains, which opening a model of the default method should not wait for. */
async function builtIn(method: string): Promise<Pick<Method, 'open' | 'labelFree'> | undefined> {
  if (method === 'kernel') return { open: openKernel };
  return (await import('./built-in-methods.ts')).METHODS.find(({ name }) => name === method);
}

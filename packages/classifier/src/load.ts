import { InputError } from '@ood/core';
import { METHODS } from './built-in-methods.ts';
import { createContext, openScorer, type RunOptions } from './context.ts';
import type { Method } from './method.ts';
import { Model } from './model.ts';
import { readModelFile } from './model-file.ts';

export interface LoadOptions extends RunOptions {
  /** Methods of your own that the file may have been trained with. */
  methods?: readonly Method[];
}

/**
 * Opens a saved model. It needs no network once its encoder is in the cache.
 *
 * @example
 * const prediction = await (await load('intents.ood')).predict('has it shipped yet?');
 */
export async function load(file: string, options: LoadOptions = {}): Promise<Model> {
  if (typeof file !== 'string') throw new InputError('load takes the path of a model file, as a string.');
  const data = await readModelFile(file);
  const method = [...(options.methods ?? []), ...METHODS].find(({ name }) => name === data.method);
  if (!method) {
    const remedy = 'Upgrade ood or, if the method is your own, pass it to load() in "methods".';
    throw new InputError(`the model's method ${JSON.stringify(data.method)} is not a built-in one. ${remedy}`, {
      file,
    });
  }
  const context = createContext(options);
  return new Model(data, method, await openScorer(method, data, context), context.onWarning);
}

// Importing a module runs it, so only a path that the user typed or wrote in a grid may come here: never one from a model
// file, a queue or a request. That is why `train` and `load` take a method itself, and no path.
import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { InputError } from '@ood/core/errors';
import type { Method } from '@ood/models/method';

/** No built-in method has a dot or a slash in its name. */
export const isMethodPath = (nameOrPath: string): boolean => /[./\\]/.test(nameOrPath);

/** The method that a module exports by default. */
export async function importMethod(file: string): Promise<Method> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new InputError('there is no such file. A method of your own is a JavaScript module.', { file });
  const { default: method } = await import(pathToFileURL(file).href).catch((cause) => {
    throw new InputError(`this module does not load: ${String(cause?.message ?? cause).split('\n')[0]}`, {
      file,
      cause,
    });
  });
  if (typeof method?.fit !== 'function' || typeof method.open !== 'function')
    throw new InputError('its default export must be a method, such as { name, summary, fit, open }.', { file });
  // The name goes into results.csv, where a leading sign would start a formula.
  if (typeof method.name !== 'string' || !/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(method.name))
    throw new InputError('its method needs a name of letters, digits and hyphens, such as "my-margin".', { file });
  // Models and results know a method by its name alone.
  if ((await import('./built-in-methods.ts')).METHODS.some(({ name }) => name === method.name))
    throw new InputError(`"${method.name}" is a built-in method. Give yours another name.`, { file });
  return method;
}

import { InputError } from '@ood/core/errors';
import { nearestName } from './nearest-name.ts';
import { anything, callback, type Rules } from './rules.ts';

/** What long work takes. */
export interface Listeners {
  onProgress?: (progress: { step: string; done: number; total?: number }) => void;
  /** By default `console.warn`. */
  onWarning?: (message: string) => void;
  signal?: AbortSignal;
}

export const LISTENERS: Rules<Listeners> = { onProgress: callback, onWarning: callback, signal: anything };

/** Refuses an option that has no rule, or breaks it. One that is undefined counts as not given. */
export function checkOptions<Options extends object>(options: Options, rules: Rules<NoInfer<Options>>): void {
  const valid = Object.keys(rules);
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new InputError(
      `The options are an object, which may have ${valid.join(', ')}; got ${JSON.stringify(options)}.`,
    );
  for (const [name, value] of Object.entries(options)) {
    if (!valid.includes(name)) {
      const [{ message }, nearest] = [InputError.unknown('option', name, valid), nearestName(name, valid)];
      throw new InputError(nearest.isSlip ? `${message} Did you mean "${nearest.name}"?` : message);
    }
    const problem = value !== undefined && rules[name as keyof Options](value, name);
    if (problem) throw new InputError(problem);
  }
}

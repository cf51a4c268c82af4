import { InputError } from '@ood/core';
import type { Method } from './method.ts';
import * as registry from './methods/registry.ts';

/** Every built-in method, in the order of their names. */
export const METHODS: readonly Method[] = Object.values<Method | Method[]>(registry)
  .flat()
  .sort((a, b) => (a.name < b.name ? -1 : 1));

export function findMethod(name: string): Method {
  const method = METHODS.find((candidate) => candidate.name === name);
  if (!method)
    throw InputError.unknown(
      'method',
      name,
      METHODS.map((candidate) => candidate.name),
    );
  return method;
}

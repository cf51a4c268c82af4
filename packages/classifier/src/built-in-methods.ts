// The entry "@ood/classifier/methods". It loads the papers' code, so the default method's files import it only on demand.
import { InputError } from '@ood/core/errors';
import type { Method } from '@ood/models/method';
import { PAPER_METHODS } from '@ood/papers';
import { kernel } from './kernel/kernel-method.ts';

/** Every built-in method, in the order of their names. */
export const METHODS: readonly Method[] = [kernel, ...PAPER_METHODS].sort((a, b) => (a.name < b.name ? -1 : 1));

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

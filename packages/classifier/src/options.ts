import { InputError } from '@ood/core/errors';
import type { Method } from '@ood/models/method';
import { z } from 'zod';

/**
 * A method's options, checked, with defaults for those not given.
 *
 * @example
 * resolveOptions(await loadMethod('msp'), { epochs: 2 }); // { epochs: 2, temperature: 1, … }
 */
export function resolveOptions(method: Method, given: Record<string, unknown> = {}): Record<string, unknown> {
  const shape = method.options ?? {};
  const valid = Object.keys(shape);
  const stray = Object.keys(given).find((name) => given[name] !== undefined && !valid.includes(name));
  if (stray !== undefined) throw InputError.unknown(`${method.name} option`, stray, valid);
  const parsed = z.object(shape).safeParse(given);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const name = String(path[0]);
  throw new InputError(`The ${method.name} option "${name}" cannot be ${JSON.stringify(given[name])}. ${message}.`);
}

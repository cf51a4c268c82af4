import { expect } from 'vitest';

/** A copy of plain data whose finite numbers match, in `toEqual`, anything within 1e-9. */
export function closeTo(value: unknown): unknown {
  if (typeof value === 'number' && Number.isFinite(value)) return expect.closeTo(value, 9);
  if (Array.isArray(value)) return value.map(closeTo);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, closeTo(item)]));
}

import fc from 'fast-check';

export const SEEDED = { seed: 1, numRuns: 200 };

const score = fc.oneof(fc.constantFrom(-Infinity, -1, -0, 0, 1, 2, Infinity), fc.double({ noNaN: true }));

/** Scored rows of both classes, rich in ties and infinities. */
export const anyScored: fc.Arbitrary<{ scores: number[]; isOod: boolean[] }> = fc
  .array(fc.tuple(score, fc.boolean()), { minLength: 2, maxLength: 60, size: 'max' })
  .filter((rows) => new Set(rows.map(([, isOod]) => isOod)).size === 2)
  .map((rows) => ({ scores: rows.map(([value]) => value), isOod: rows.map(([, isOod]) => isOod) }));

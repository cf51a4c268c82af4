const STEPS = 1 << 12;

let last: { sharpness: number; table: Float64Array } | undefined;

/**
 * Turns similarities into exp(sharpness × (similarity − 1)), in place. It interpolates a table, which is several times
 * as fast as Math.exp and, at the default sharpness, as exact as 32 bits can hold.
 */
export function toKernel(values: Float32Array, sharpness: number): void {
  if (last?.sharpness !== sharpness) {
    // From a step below −1 to two above 1, since rounding can carry a similarity just past either.
    const table = Float64Array.from({ length: 2 * STEPS + 4 }, (_, step) =>
      Math.exp(sharpness * ((step - 1) / STEPS - 2)),
    );
    last = { sharpness, table };
  }
  const { table } = last;
  for (let at = 0; at < values.length; at++) {
    const position = (values[at] + 1) * STEPS + 1;
    const step = position | 0;
    values[at] = table[step] + (position - step) * (table[step + 1] - table[step]);
  }
}

const STEPS = 1 << 12;

let last: { sharpness: number; table: Float64Array } | undefined;

/**
 * Turns similarities into exp(sharpness × (similarity − 1)), in place. It interpolates a table, which is several times
 * as fast as Math.exp and, at the default sharpness, about as exact as 32 bits can hold.
 */
export function toKernel(values: Float32Array, sharpness: number): void {
  if (last?.sharpness !== sharpness) {
    // From a step below −1 to two above 1.
    const table = Float64Array.from({ length: 2 * STEPS + 4 }, (_, step) =>
      Math.exp(sharpness * ((step - 1) / STEPS - 2)),
    );
    last = { sharpness, table };
  }
  const { table } = last;
  for (let at = 0; at < values.length; at++) {
    // Rounding, above all to 8 bits, can carry a similarity past either end.
    const value = values[at];
    const position = (value > 1 ? 2 : value < -1 ? 0 : value + 1) * STEPS + 1;
    const step = position | 0;
    values[at] = table[step] + (position - step) * (table[step + 1] - table[step]);
  }
}

/** A Weibull distribution of the greatest of some values, after they are moved so that the least of them lies at `OFFSET`. */
export interface WeibullTail {
  least: number;
  shape: number;
  /** log(scale / OFFSET) */
  logScale: number;
}

/** That of libMR, with which OpenMax's authors fit their tails. */
const OFFSET = 10_000;
/** Bisecting the shape's logarithm between these ends exhausts a double. A tail of equal values takes the greatest, and so is a step. */
const SHAPES = { least: 1e-3, most: 1e15, halvings: 64 };

const logOf = (value: number, least: number): number => Math.log1p(Math.max(-1, (value - least) / OFFSET));

/** The maximum-likelihood fit to the `size` greatest values. */
export function fitWeibullTail(values: readonly number[], size: number): WeibullTail {
  const tail = values.toSorted((a, b) => a - b).slice(-size);
  const logs = tail.map((value) => logOf(value, tail[0]));
  const greatest = logs[logs.length - 1];
  const meanOf = (term: (log: number) => number): number => logs.reduce((sum, log) => sum + term(log), 0) / logs.length;
  // Each value to the power of the shape, over the greatest's, since the powers themselves would overflow.
  const powers = (shape: number) => (log: number) => Math.exp(shape * (log - greatest));

  let [low, high] = [SHAPES.least, SHAPES.most];
  for (let step = 0; step < SHAPES.halvings; step++) {
    const shape = Math.sqrt(low * high);
    const power = powers(shape);
    const slope = 1 / shape + meanOf((log) => log) - meanOf((log) => log * power(log)) / meanOf(power);
    if (slope > 0) low = shape;
    else high = shape;
  }
  return { least: tail[0], shape: low, logScale: greatest + Math.log(meanOf(powers(low))) / low };
}

/** The share of the distribution that lies below a value. */
export function weibullShareBelow({ least, shape, logScale }: WeibullTail, value: number): number {
  return -Math.expm1(-Math.exp(shape * (logOf(value, least) - logScale)));
}

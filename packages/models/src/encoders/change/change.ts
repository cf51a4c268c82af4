import type { Weights } from '@ood/engine/tensors';

/** What tuning adds to an encoder. Each `NAME.kernel` gains `NAME.left` [inputs, rank] times `NAME.right` [rank, outputs]. */
export type Change = Weights;

/** The weights with a share of a change added, so that running them costs what it did. */
export function mergeChange(weights: Weights, change: Change, share: number): Weights {
  const merged = { ...weights };
  for (const name of Object.keys(change).filter((key) => key.endsWith('.left'))) {
    const [left, right] = [change[name].values, change[name.replace(/left$/, 'right')].values];
    const kernel = name.replace(/left$/, 'kernel');
    const { shape, values } = weights[kernel];
    const [[inputs, outputs], rank] = [shape, change[name].shape[1]];
    const sizes = [left.length / inputs, right.length / outputs];
    if (sizes.some((size) => size !== rank) || ![left, right].every((part) => part.every(Number.isFinite)))
      throw new Error(`its tuning of ${kernel} is damaged.`);
    // Plain loops add in one order on every machine, which a matrix library does not.
    const sums = Float64Array.from(values);
    for (let input = 0; input < inputs; input++) {
      for (let part = 0; part < rank; part++) {
        const factor = share * left[input * rank + part];
        const [to, from] = [input * outputs, part * outputs];
        for (let output = 0; output < outputs; output++) sums[to + output] += factor * right[from + output];
      }
    }
    merged[kernel] = { shape, values: new Float32Array(sums) };
  }
  return merged;
}

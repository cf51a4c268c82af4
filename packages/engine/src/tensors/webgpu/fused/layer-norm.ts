// A group takes a row.
import * as tf from '@tensorflow/tfjs-core';
import { emptyTensor, store } from '../tensor-store.ts';

const EACH_COLUMN = 'for (var c = thread; c < p.width; c += THREADS)';

const FORWARD = `
  let row = group * p.width;
  var total = 0.0;
  ${EACH_COLUMN} { total += x[row + c]; }
  let mean = groupSum(total, thread) / f32(p.width);
  var squares = 0.0;
  ${EACH_COLUMN} { squares += (x[row + c] - mean) * (x[row + c] - mean); }
  let inverse = inverseSqrt(groupSum(squares, thread) / f32(p.width) + p.epsilon);
  if (thread == 0) { inverses[group] = inverse; }
  ${EACH_COLUMN} {
    let value = (x[row + c] - mean) * inverse;
    normal[row + c] = value;
    out[row + c] = value * scale[c] + shift[c];
  }`;

const BACKWARD = `
  let row = group * p.width;
  var sums = vec2f();
  ${EACH_COLUMN} { sums += dy[row + c] * scale[c] * vec2f(1, normal[row + c]); }
  let mean = groupSum(sums.x, thread) / f32(p.width);
  let along = groupSum(sums.y, thread) / f32(p.width);
  ${EACH_COLUMN} {
    dx[row + c] = (dy[row + c] * scale[c] - mean - normal[row + c] * along) * inverses[group];
    dScales[row + c] = dy[row + c] * normal[row + c];
  }`;

export function fusedLayerNorm(x: tf.Tensor, scale: tf.Tensor, shift: tf.Tensor, epsilon: number): tf.Tensor {
  const [groups, width] = x.shape as number[];
  const normalise = tf.customGrad((...args) => {
    const writes = { out: emptyTensor(x.shape), normal: emptyTensor(x.shape), inverses: emptyTensor([groups]) };
    const numbers = { ints: { width }, groups };
    store().dispatch({
      name: 'layer norm',
      reads: { x, scale, shift },
      writes,
      floats: { epsilon },
      ...numbers,
      code: FORWARD,
    });
    (args.at(-1) as tf.GradSaveFunc)([writes.normal, writes.inverses, scale]);
    return {
      value: writes.out,
      gradFunc(dy, [normal, inverses, savedScale]) {
        const [dx, dScales] = [emptyTensor(x.shape), emptyTensor(x.shape)];
        const reads = { dy, normal, inverses, scale: savedScale };
        store().dispatch({ name: 'layer norm gradient', reads, writes: { dx, dScales }, ...numbers, code: BACKWARD });
        return [dx, tf.sum(dScales, 0), tf.sum(dy, 0)];
      },
    };
  });
  return normalise(x, scale, shift);
}

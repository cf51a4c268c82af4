// A group takes one query of one head. Requests are short, so a tiled product would be nearly all padding.
import * as tf from '@tensorflow/tfjs-core';
import { emptyTensor, store } from '../tensor-store.ts';

const EACH_KEY = 'for (var key = thread; key < p.keys; key += THREADS)';

const PLACE = `
  let query = group * p.size;
  let firstKey = group / p.queries * p.keys;
  let row = group * p.keys;
  let scale = inverseSqrt(f32(p.size));`;

/** WGSL for the product of the group's row of `left` with a key's row of `right`. */
const product = (left: string, right: string): string => `
  var product = 0.0;
  for (var k = 0u; k < p.size; k++) { product += ${left}[query + k] * ${right}[(firstKey + key) * p.size + k]; }`;

/** WGSL that mixes the keys' rows of `rows` by what the group has just written. */
const mix = (out: string, share: string, rows: string): string => `
  storageBarrier();
  for (var k = thread; k < p.size; k += THREADS) {
    var mixed = 0.0;
    for (var key = 0u; key < p.keys; key++) { mixed += ${share} * ${rows}[(firstKey + key) * p.size + k]; }
    ${out}[query + k] = mixed;
  }`;

const forward = (kept: string): string => `${PLACE}
  let maskRow = (group / (p.heads * p.queries) % p.maskBatch * p.maskQueries + group % p.queries % p.maskQueries) * p.keys;
  var greatest = LOWEST;
  ${EACH_KEY} {
    ${product('queries', 'keys')}
    weights[row + key] = product * scale + mask[maskRow + key];
    greatest = max(greatest, weights[row + key]);
  }
  greatest = groupMax(greatest, thread);
  var total = 0.0;
  ${EACH_KEY} { weights[row + key] = exp(weights[row + key] - greatest); total += weights[row + key]; }
  total = groupSum(total, thread);
  ${EACH_KEY} { weights[row + key] /= total; }
  ${mix('out', `weights[row + key] * ${kept}`, 'values')}`;

const backward = (kept: string): string => `${PLACE}
  var along = 0.0;
  ${EACH_KEY} {
    ${product('dy', 'values')}
    dScores[row + key] = product * ${kept};
    along += dScores[row + key] * weights[row + key];
  }
  along = groupSum(along, thread);
  ${EACH_KEY} { dScores[row + key] = weights[row + key] * (dScores[row + key] - along) * scale; }
  ${mix('dQueries', 'dScores[row + key]', 'keys')}`;

/** A thread takes one element of one key, and sums over the queries. */
const backwardByKey = (kept: string): string => `
  let key = i / p.size % p.keys;
  var sums = vec2f();
  for (var at = 0u; at < p.queries; at++) {
    let query = i / (p.size * p.keys) * p.queries + at;
    let row = query * p.keys;
    let element = query * p.size + i % p.size;
    sums += vec2f(dScores[row + key] * queries[element], weights[row + key] * ${kept} * dy[element]);
  }
  dKeys[i] = sums.x;
  dValues[i] = sums.y;`;

/** `keep` is dropout's mask for the attention weights. */
export function fusedAttention(
  { queries, keys, values, mask }: Record<'queries' | 'keys' | 'values' | 'mask', tf.Tensor>,
  keep?: tf.Tensor,
): tf.Tensor {
  const [batch, heads, count, size] = queries.shape as number[];
  const [maskBatch, , maskQueries, keyCount] = mask.shape as number[];
  const ints = { heads, queries: count, keys: keyCount, size, maskBatch, maskQueries };
  const scoresShape = [batch, heads, count, keyCount];
  type Tensors = Record<string, tf.Tensor>;
  const run = (program: typeof forward, reads: Tensors, writes: Tensors, kept?: tf.Tensor): void =>
    store().dispatch({
      name: `attention ${program.name} ${Boolean(kept)}`,
      reads: kept ? { ...reads, kept } : reads,
      writes,
      ints,
      groups: program === backwardByKey ? { each: keys.size } : batch * heads * count,
      threads: 32,
      code: program(kept ? 'kept[row + key]' : '1'),
    });

  const attend = tf.customGrad((...args) => {
    const [out, weights] = [emptyTensor(queries.shape), emptyTensor(scoresShape)];
    run(forward, { queries, keys, values, mask }, { out, weights }, keep);
    (args.at(-1) as tf.GradSaveFunc)([queries, keys, values, weights, ...(keep ? [keep] : [])]);
    return {
      value: out,
      gradFunc(dy, [savedQueries, savedKeys, savedValues, savedWeights, savedKeep]) {
        const [dQueries, dKeys, dValues, dScores] = [queries.shape, keys.shape, keys.shape, scoresShape].map(
          emptyTensor,
        );
        const shared = { dy, weights: savedWeights };
        run(backward, { ...shared, keys: savedKeys, values: savedValues }, { dScores, dQueries }, savedKeep);
        run(backwardByKey, { ...shared, queries: savedQueries, dScores }, { dKeys, dValues }, savedKeep);
        return [dQueries, dKeys, dValues];
      },
    };
  });
  return attend(queries, keys, values);
}

// The blocks that BERT, RoBERTa and BART share. In all three a block's output is added to its input, and then normalised.
import type { Random } from '@ood/core';
import { InputError } from '@ood/core/errors';
import { attention, dropout, gatherRows, gelu, layerNorm, type Tensors, tf } from '@ood/engine/tensors';
import { changedProduct } from './changed-product.ts';
import type { Packing } from './packing.ts';

/** What a stack of layers needs to run. */
export interface Stack {
  weights: Tensors;
  heads: number;
  epsilon: number;
  /** Only while training. */
  dropout?: { hidden: number; attention: number; random: Random };
}

/** What queries attend to. The keys and values are [batch, heads, time, size]. */
export interface Memory {
  keys: tf.Tensor;
  values: tf.Tensor;
  mask: tf.Tensor;
}

export function embedWords({ words }: Tensors, ids: Int32Array): tf.Tensor {
  const stray = ids.find((id) => id >= words.shape[0]);
  if (stray === undefined) return gatherRows(words, ids);
  throw new InputError(
    `The model's tokenizer does not fit it: it gives token ${stray}, and the model has ${words.shape[0]}.`,
  );
}

export function linear(weights: Tensors, name: string, x: tf.Tensor): tf.Tensor {
  return tf.add(changedProduct(weights, name, x), weights[`${name}.bias`]);
}

export function norm({ weights, epsilon }: Stack, name: string, x: tf.Tensor): tf.Tensor {
  return layerNorm(x, weights[`${name}.scale`], weights[`${name}.shift`], epsilon);
}

function addAndNorm(stack: Stack, name: string, x: tf.Tensor, change: tf.Tensor): tf.Tensor {
  const kept = stack.dropout ? dropout(change, stack.dropout.hidden, stack.dropout.random) : change;
  return norm(stack, `${name}.norm`, tf.add(x, kept));
}

export function keysAndValues(stack: Stack, name: string, x: tf.Tensor, packing: Packing): Omit<Memory, 'mask'> {
  const project = (part: string): tf.Tensor =>
    packing.splitHeads(linear(stack.weights, `${name}.${part}`, x), stack.heads);
  return { keys: project('key'), values: project('value') };
}

/** From [tokens, hidden] to the same. */
export function attend(stack: Stack, name: string, x: tf.Tensor, packing: Packing, memory: Memory): tf.Tensor {
  const { weights, heads, dropout: noise } = stack;
  return tf.tidy(() => {
    const queries = packing.splitHeads(linear(weights, `${name}.query`, x), heads);
    const mixed = attention({
      queries,
      ...memory,
      dropout: noise && { rate: noise.attention, random: noise.random },
    });
    return addAndNorm(stack, name, x, linear(weights, `${name}.output`, packing.mergeHeads(mixed)));
  });
}

/** From [tokens, hidden] to the same. */
export function feedForward(stack: Stack, name: string, x: tf.Tensor): tf.Tensor {
  return tf.tidy(() => {
    const wide = gelu(tf.tidy(() => linear(stack.weights, `${name}.up`, x)));
    return addAndNorm(stack, name, x, linear(stack.weights, `${name}.down`, wide));
  });
}

/** Runs encoder layers, by name, over [tokens, hidden]. */
export function encoderLayers(stack: Stack, names: readonly string[], input: tf.Tensor, packing: Packing): tf.Tensor {
  const mask = packing.paddingMask();
  const layer = (x: tf.Tensor, name: string): tf.Tensor => {
    const memory = { ...keysAndValues(stack, `${name}.self`, x, packing), mask };
    return feedForward(stack, `${name}.feed`, attend(stack, `${name}.self`, x, packing, memory));
  };
  return names.reduce((x, name) => tf.tidy(() => layer(x, name)), input);
}

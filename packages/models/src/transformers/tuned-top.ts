// The part of ADB's network that learns (Zhang et al. 2021): BERT's top layers → mean → dense, ReLU, dropout → linear.
import type { Random } from '@ood/core';
import { dropout, type TensorBackend, type Tensors, tf, type Weights } from '@ood/engine/tensors';
import type { Matrix } from '@ood/runtime/math';
import { type Head, headLoss, headWeight, runHead } from '../networks/heads.ts';
import { linearWeight, uniformWeight, withOnes } from '../networks/layers.ts';
import type { Trainable } from '../networks/network.ts';
import type { BertConfig } from '../pretrained/transformer-config.ts';
import { readRows } from '../read-rows.ts';
import { bertStack } from './bert.ts';
import { encoderLayers } from './blocks.ts';
import { readWeights } from './checkpoint.ts';
import { bertLayersLayout, layerNames } from './layouts.ts';
import { Packing } from './packing.ts';
import { runBatches } from './run-batches.ts';

export interface TopSpec {
  config: BertConfig;
  /** How many frozen layers lie below. */
  depth: number;
  /** By default a softmax. */
  head?: Head;
}

const SOFTMAX: Head = { kind: 'softmax' };

export interface LabelledStates {
  /** The frozen layers' output, [tokens, hidden]. */
  states: Matrix;
  label: number;
  count: number;
}

export interface TopOutput {
  features: Float32Array;
  logits: Float32Array;
}

/** Gives [batch, hidden]. Dropout is on if there is a generator. */
function features({ config, depth }: TopSpec, weights: Tensors, batch: readonly Matrix[], random?: Random): tf.Tensor {
  const packing = new Packing(batch.map(({ rows }) => rows));
  const input = new Float32Array(packing.tokens * config.hidden_size);
  for (const [row, { data }] of batch.entries()) input.set(data, packing.starts[row] * config.hidden_size);
  const names = layerNames('layer', depth, config.num_hidden_layers);
  const x = tf.tensor(input, [packing.tokens, config.hidden_size]);
  const pooled = packing.mean(encoderLayers(bertStack(config, weights, random), names, x, packing));
  const dense = tf.relu(tf.matMul(withOnes(pooled), weights.dense));
  return random ? dropout(dense, config.hidden_dropout_prob, random) : dense;
}

/** The top of the encoder in a safetensors file, with a new head for so many classes. With no file, its layers are random. */
export async function trainableTop(
  spec: TopSpec,
  { classes, file }: { classes: number; file?: string },
): Promise<Trainable<LabelledStates>> {
  const { config, depth, head = SOFTMAX } = spec;
  const layout = bertLayersLayout(config, depth, config.num_hidden_layers);
  const pretrained = file === undefined ? undefined : await readWeights(file, layout);
  const draw = (random: Random): Weights =>
    Object.fromEntries(
      Object.entries(layout).map(([name, { shape }]) => [
        name,
        uniformWeight(shape.toReversed(), shape[1] ?? 1, random),
      ]),
    );
  return {
    initialise: (random) => ({
      ...(pretrained ?? draw(random)),
      dense: linearWeight(config.hidden_size, config.hidden_size, random),
      output: headWeight(head, config.hidden_size, classes, random),
    }),
    loss(weights, batch, random) {
      const found = features(
        spec,
        weights,
        batch.map(({ states }) => states),
        random,
      );
      return headLoss(head, found, weights.output, batch);
    },
  };
}

/** The trained top's output for each text's frozen states. With `random`, dropout is on, as in training. */
export async function runTop(
  { spec, weights }: { spec: TopSpec; weights: Weights },
  inputs: readonly Matrix[],
  options: { backend: TensorBackend; random?: Random; signal?: AbortSignal },
): Promise<TopOutput[]> {
  const tensors = options.backend.upload(weights);
  const run = async (batch: Matrix[]): Promise<TopOutput[]> => {
    const found = features(spec, tensors, batch, options.random);
    const [rows, logits] = await Promise.all(runHead(spec.head ?? SOFTMAX, found, tensors.output).map(readRows));
    return rows.map((row, index) => ({ features: row, logits: logits[index] }));
  };
  try {
    return await runBatches(inputs, ({ rows }) => rows, options, run);
  } finally {
    tf.dispose(tensors);
  }
}

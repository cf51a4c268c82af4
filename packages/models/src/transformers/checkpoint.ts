import { InputError } from '@ood/core/errors';
import type { TensorBackend, Tensors, Weights } from '@ood/engine/tensors';
import { type NamedTensors, withSafetensors } from '../pretrained/safetensors.ts';

/** Where one of our weights lies in a Hugging Face checkpoint. */
export interface Source {
  /** The names that it goes by, without the architecture's prefix. */
  names: string[];
  shape: number[];
  /** Checkpoints hold a kernel as [outputs, inputs]. Products are faster with its transpose. */
  transposed?: boolean;
  /** It is zeros where the checkpoint lacks it, as it is for Hugging Face. */
  optional?: boolean;
}

/** The sources of a network's weights, by our names for them. */
export type Layout = Record<string, Source>;

/** A checkpoint with a head puts its body under one of these. */
const PREFIXES = ['', 'bert.', 'roberta.', 'mpnet.', 'model.'];

/** Reads every weight of a layout, or names the one that it cannot. */
export function readWeights(file: string, layout: Layout): Promise<Weights> {
  return withSafetensors(file, (tensors) => pickWeights(tensors, layout, file));
}

export async function pickWeights(tensors: NamedTensors, layout: Layout, file: string): Promise<Weights> {
  const weights: Weights = {};
  for (const [name, { names, shape, transposed, optional }] of Object.entries(layout)) {
    const found = names.flatMap((bare) => PREFIXES.map((prefix) => prefix + bare)).find(tensors.has);
    const values =
      optional && !found
        ? new Float32Array(shape.reduce((product, size) => product * size))
        : await tensors.read(found ?? names[0], shape);
    for (let at = 0; at < values.length; at++) {
      if (!Number.isFinite(values[at])) throw new InputError(`the tensor "${found}" holds ${values[at]}.`, { file });
    }
    weights[name] = transposed ? { shape: shape.toReversed(), values: transpose(values, shape) } : { shape, values };
  }
  return weights;
}

/** The weights of a layout, on a backend. They stay until they are disposed of. */
export async function loadTensors(file: string, layout: Layout, backend: TensorBackend): Promise<Tensors> {
  return backend.upload(await readWeights(file, layout));
}

export function transpose(values: Float32Array, [rows, columns]: number[]): Float32Array {
  const result = new Float32Array(values.length);
  // Sixteen rows at a time fill whole cache lines of the result.
  for (let top = 0; top < rows; top += 16) {
    const bottom = Math.min(top + 16, rows);
    for (let column = 0; column < columns; column++) {
      for (let row = top; row < bottom; row++) result[column * rows + row] = values[row * columns + column];
    }
  }
  return result;
}

import type { PackedLayer, TransformerSettings } from '@ood/runtime/encoder';
import type { Change } from '../encoders/change/change.ts';

export type ModelFormat = 'onnx' | 'safetensors';

/** Something for each of a model's files. An ONNX file needs no config. */
export interface ModelParts {
  model: string;
  tokenizer: string;
  config?: string;
  /** By their paths within the model's folder: the weights of Dense layers, and an ONNX file's external data. */
  extras?: Record<string, string>;
}

export interface DenseLayer extends Omit<Extract<PackedLayer, { kind: 'dense' }>, 'weights' | 'bias'> {
  /** One of the `extras`. */
  file: string;
  shape: [outputs: number, inputs: number];
  hasBias: boolean;
}

/** What a sentence encoder's makers say of how to run it. */
export interface SentenceSettings extends TransformerSettings {
  layers: (DenseLayer | { kind: 'normalise' })[];
}

/** All that is needed to find the same pretrained model again, and to know that it is the same. */
export interface ModelRecord {
  /** A Hub id, or the absolute path of a folder. */
  id: string;
  /** The Hub's commit. Null for a folder. */
  revision: string | null;
  format: ModelFormat;
  /** The SHA-256 of each file. */
  checksums: ModelParts;
  /** How a sentence encoder with no `settings` makes one vector of its tokens'. */
  pooling: 'mean' | 'first';
  // Models of format 1 have none of the rest.
  settings?: SentenceSettings;
  /** The folder within the model's that holds the weights, where that is not the top. */
  subfolder?: string;
  /** The transformer runs in 8 bits, where it otherwise would in 32. */
  bits?: 8;
  /** The encoder is a table of token vectors: the files hold it, or the transformer that it is made from. */
  table?: 'given' | 'distilled';
  /** So much, above 0 and up to 1, of the shipped change with this SHA-256 is added to the weights. */
  tuning?: { change: string; share: number };
  /** A change that was trained on the model's own examples, which is added after that. */
  ownChange?: Change;
}

/** The paths of a model's files. */
export interface ModelFiles extends ModelParts {
  record: ModelRecord;
}

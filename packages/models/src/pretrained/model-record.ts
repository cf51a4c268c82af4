export type ModelFormat = 'onnx' | 'safetensors';

/** Something for each of a model's files. An ONNX file needs no config. */
export interface ModelParts {
  model: string;
  tokenizer: string;
  config?: string;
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
  /** How a sentence encoder makes one vector of its tokens'. */
  pooling: 'mean' | 'first';
}

/** The paths of a model's files. */
export interface ModelFiles extends ModelParts {
  record: ModelRecord;
}

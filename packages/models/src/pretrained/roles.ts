import type { ModelFormat } from './model-record.ts';
import { DEFAULT_ENCODER, DEFAULT_FILLER, DEFAULT_FILTER, DEFAULT_TUNED_ENCODER } from './pinned.ts';
import { type Architecture, ENCODER_ARCHITECTURES } from './transformer-config.ts';

/** What a pretrained model is wanted for. */
export interface Role {
  /** The option that chooses the model. */
  name: string;
  example: string;
  /** The first that the model has is taken. */
  formats: readonly ModelFormat[];
  /** Those that a safetensors model may have. */
  architectures: readonly Architecture[];
  /** Whether the files that Sentence Transformers keeps beside a model are read. */
  readsModules?: boolean;
}

/** ONNX comes first, since it may be of any architecture. */
export const SENTENCE_ENCODER: Role = {
  name: 'encoder',
  example: DEFAULT_ENCODER,
  formats: ['onnx', 'safetensors'],
  architectures: [...ENCODER_ARCHITECTURES, 'mpnet'],
  readsModules: true,
};

export const TUNED_ENCODER: Role = {
  name: 'encoder',
  example: DEFAULT_TUNED_ENCODER,
  formats: ['safetensors'],
  architectures: ENCODER_ARCHITECTURES,
};

export const FILLER: Role = {
  name: 'filler',
  example: DEFAULT_FILLER,
  formats: ['safetensors'],
  architectures: ['bart'],
};

export const FILTER: Role = {
  name: 'filter',
  example: DEFAULT_FILTER,
  formats: ['safetensors'],
  architectures: [...ENCODER_ARCHITECTURES, 'bart'],
};

import type { BackendOptions } from '@ood/engine';
import type { ModelFiles } from '../pretrained/model-record.ts';
import type { Encoder } from './encoder.ts';
import { openOnnxEncoder } from './onnx-encoder.ts';

/**
 * A sentence encoder, in whichever format its files have.
 *
 * @example
 * const encoder = await openEncoder(await findModel(DEFAULT_ENCODER, SENTENCE_ENCODER, { cache }));
 * const { vectors } = await encoder.embed(['hello']);
 */
export async function openEncoder(files: ModelFiles, options: BackendOptions = {}): Promise<Encoder> {
  if (files.record.format === 'onnx') return openOnnxEncoder(files, options);
  // tfjs is slow to load, and ONNX needs none of it.
  return (await import('./safetensors-encoder.ts')).openSafetensorsEncoder(files, options);
}

import { hashOf } from '@ood/core';
import { type BackendOptions, startOnnx } from '@ood/engine';
import { openPackedEncoder } from '@ood/runtime/internal';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { unreadable } from '../pretrained/tokenizer.ts';
import type { OpenedEncoder } from './encoder.ts';
import { packEncoder } from './pack-encoder.ts';
import { shareEncoder } from './share-encoder.ts';

/**
 * A sentence encoder, in whichever format its files have.
 *
 * @example
 * const encoder = await openEncoder(await findEncoder(DEFAULT_ENCODER, { cache }));
 * const { vectors } = await encoder.embed(['hello']);
 */
export async function openEncoder(files: ModelFiles, options: BackendOptions = {}): Promise<OpenedEncoder> {
  const { record } = files;
  if (record.format !== 'onnx')
    return (await import('./safetensors-encoder.ts')).openSafetensorsEncoder(files, options);
  const runtime = await startOnnx(options);
  const encoder = await shareEncoder(hashOf([record, runtime.name, runtime.threads]), async () =>
    openPackedEncoder(await packEncoder(files, options), runtime).catch(unreadable('an ONNX model', files.model)),
  );
  return {
    ...encoder,
    record,
    backend: runtime.name,
    embed: (texts) => encoder.embed(texts).catch(unreadable('a text encoder', files.model)),
  };
}

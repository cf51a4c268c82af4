import { hashOf } from '@ood/core';
import { type BackendOptions, startOnnx } from '@ood/engine';
import { type Encoder, openPackedEncoder, openTransformer } from '@ood/runtime/encoder';
import { PLAIN_JAVASCRIPT } from '@ood/runtime/model';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { unreadable } from '../pretrained/tokenizer.ts';
import type { OpenedEncoder } from './encoder.ts';
import { packEncoder } from './pack-encoder.ts';
import { packSettings } from './pack-settings.ts';
import { recipeOf } from './recipe.ts';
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
  const runtime = record.table ? undefined : await startOnnx(options);
  // Others' graphs in 32 bits are run as they are, and from their files, which may be too large to pack.
  const runsAsItIs =
    runtime &&
    record.format === 'onnx' &&
    !record.bits &&
    !record.tuning &&
    !record.ownChange &&
    (!files.extras || (record.revision === null && runtime.name !== 'wasm'));
  const open = async (): Promise<Encoder> =>
    runsAsItIs
      ? openTransformer(await packSettings(files), files.model, runtime)
      : openPackedEncoder(await packEncoder(files, options), runtime);
  const encoder = await shareEncoder(hashOf([recipeOf(record), runtime?.name, runtime?.threads]), () =>
    open().catch((error) => {
      options.signal?.throwIfAborted();
      return unreadable('an ONNX model', files.model)(error);
    }),
  );
  return {
    ...encoder,
    record,
    backend: runtime?.name ?? PLAIN_JAVASCRIPT,
    embed: (texts, withTokens) => encoder.embed(texts, withTokens).catch(unreadable('a text encoder', files.model)),
  };
}

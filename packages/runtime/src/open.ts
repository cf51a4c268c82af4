import { InputError } from '@ood/core/errors';
import { checkOptions } from './checks/check-options.ts';
import { anything, type Rules } from './checks/rules.ts';
import { type EncoderOptions, THREADS } from './encoder/onnx-session.ts';
import { openPackedEncoder } from './encoder/open-packed-encoder.ts';
import { decodeModel, isModelBytes, type ModelBytes } from './file/model-bytes.ts';
import { kernelEngine } from './kernel/kernel-scorer.ts';
import { kernelOf } from './kernel/kernel-state.ts';
import { Model } from './model/model.ts';
import type { FoundSlot } from './slots/slot-data.ts';

export type OpenOptions = EncoderOptions;

export const OPEN_RULES: Rules<OpenOptions> = { onnx: anything, threads: THREADS };

/**
 * Opens the bytes of a file that `ood export` wrote. A model with a transformer also needs `onnx`. `Intent` and `Slot` are the types
 * that `ood export --types` wrote.
 *
 * @example
 * const model = await open(await (await fetch('intents.ood')).arrayBuffer());
 * const { label } = await model.predict('wake me at seven');
 */
export async function open<Intent extends string = string, Slot extends FoundSlot = FoundSlot>(
  bytes: ModelBytes,
  options: OpenOptions = {},
): Promise<Model<Intent, Slot>> {
  if (!isModelBytes(bytes))
    throw new InputError('open takes the bytes of an exported model, as a Uint8Array or an ArrayBuffer.');
  checkOptions(options, OPEN_RULES);
  const data = await decodeModel(bytes);
  const packed = kernelOf(data)?.packedEncoder;
  if (!packed)
    throw new InputError(
      'This model does not hold its encoder. Run "ood export MODEL --out FILE", and open that file.',
    );
  return new Model(data, kernelEngine(await openPackedEncoder(packed, options)));
}

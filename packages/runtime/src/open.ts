import { InputError } from '@ood/core/errors';
import { type EncoderOptions, openPackedEncoder } from './encoder/index.ts';
import { decodeModel, isModelBytes, type ModelBytes } from './file/model-bytes.ts';
import { type KernelState, kernelScorer, PLAIN_JAVASCRIPT } from './kernel-scorer.ts';
import { Lease } from './lease.ts';
import { refuseStrayOptions } from './names.ts';
import type { Prediction } from './policy/decide.ts';
import { PREDICT_OPTIONS, type PredictOptions, resolvePolicy } from './policy/policy.ts';
import { predict } from './predict.ts';

export type OpenOptions = Pick<EncoderOptions, 'onnx' | 'threads'>;

/** An exported model, ready to answer. */
export interface ExportedModel {
  /** The intents that it was trained on. */
  readonly labels: readonly string[];
  /** Names the intent of a text, or of each text of an array. */
  predict(text: string, options?: PredictOptions): Promise<Prediction>;
  predict(texts: readonly string[], options?: PredictOptions): Promise<Prediction[]>;
  /** Frees the encoder, once the predictions under way are done. */
  dispose(): Promise<void>;
}

/**
 * Opens the bytes of a file that `ood export` wrote. A model with a transformer also needs `onnx`.
 *
 * @example
 * const model = await open(await (await fetch('intents.ood')).arrayBuffer());
 * const { label } = await model.predict('yes please', { intents: ['affirm', 'deny'] });
 */
export async function open(bytes: ModelBytes, options: OpenOptions = {}): Promise<ExportedModel> {
  if (!isModelBytes(bytes))
    throw new InputError('open takes the bytes of an exported model, as a Uint8Array or an ArrayBuffer.');
  refuseStrayOptions(options, ['onnx', 'threads']);
  const data = await decodeModel(bytes);
  const state = data.state as KernelState | null;
  if (!state?.packedEncoder)
    throw new InputError(
      'This model does not hold its encoder. Run "ood export MODEL --out FILE", and open that file.',
    );
  const encoder = await openPackedEncoder(state.packedEncoder, options);
  const lease = new Lease(kernelScorer(state, encoder, { backend: PLAIN_JAVASCRIPT }));
  // The policy alone is kept, so that the encoder's bytes can be collected.
  const stored = resolvePolicy(data, {});

  async function answer(input: string | readonly string[], given: PredictOptions = {}): Promise<unknown> {
    refuseStrayOptions(given, PREDICT_OPTIONS);
    return lease.use((scorer) => predict(scorer, resolvePolicy(stored, given), input));
  }

  return { labels: [...data.labels], predict: answer as ExportedModel['predict'], dispose: () => lease.end() };
}

// A model with a table of token vectors needs neither the engine nor the code that finds encoders, so both load on demand.
import type { OpenedEncoder } from '@ood/models';
import type { Context, Scorer } from '@ood/models/method';
import { openPackedEncoder } from '@ood/runtime/encoder';
import { kernelScorer, PLAIN_JAVASCRIPT } from '@ood/runtime/internal';
import { type StoredKernel, upgrade } from './stored-kernel.ts';

export async function openKernel(stored: unknown, _options: unknown, context: Context): Promise<Scorer> {
  const state = upgrade(stored as StoredKernel);
  const encoder = await openStoredEncoder(state, context);
  const { backend } = encoder;
  // Where ONNX Runtime is loaded anyway, it multiplies faster.
  const multiplier =
    backend === PLAIN_JAVASCRIPT ? undefined : await (await import('@ood/engine')).startAlgebra(context);
  return kernelScorer(state, encoder, { backend, multiplier });
}

/** The encoder that an exported model holds, or else the one that it names. */
export async function openStoredEncoder(state: StoredKernel, context: Context): Promise<OpenedEncoder> {
  const { encoder: record, packedEncoder } = state;
  if (!packedEncoder) return (await import('@ood/models')).loadEncoder(record, context);
  const runtime = packedEncoder.kind === 'table' ? undefined : await (await import('@ood/engine')).startOnnx(context);
  return { ...(await openPackedEncoder(packedEncoder, runtime)), record, backend: runtime?.name ?? PLAIN_JAVASCRIPT };
}

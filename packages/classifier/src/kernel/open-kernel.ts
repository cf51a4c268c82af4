// A model with a table of token vectors needs neither the engine nor the code that finds encoders, so both load on demand.
import type { ModelRecord, OpenedEncoder } from '@ood/models';
import type { Context } from '@ood/models/method';
import { openPackedEncoder } from '@ood/runtime/encoder';
import { type Engine, type KernelState, kernelEngine, type ModelData, PLAIN_JAVASCRIPT } from '@ood/runtime/model';

export async function openKernel({ state }: Pick<ModelData, 'state'>, context: Context): Promise<Engine> {
  const stored = state as KernelState<ModelRecord>;
  const encoder = await openStoredEncoder(stored, { ...context, cacheTexts: false });
  const { backend } = encoder;
  // Where ONNX Runtime is loaded anyway, it multiplies a head in 32 bits faster.
  const needsAlgebra = backend !== PLAIN_JAVASCRIPT && 'data' in stored.head.dense;
  const algebra = needsAlgebra ? await (await import('@ood/engine')).startAlgebra(context) : undefined;
  const predicting = context.cacheTexts ? (await import('@ood/models')).cacheEmbeddings(encoder, context) : encoder;
  const engine = kernelEngine(predicting, {
    backend,
    algebra,
    onWarning: context.onWarning,
    toolsFor: async ({ options }, { onProgress = () => {}, signal }) =>
      (await import('./node-tools.ts')).nodeTools(encoder, options, { ...context, onProgress, signal }),
  });
  return { ...engine, pack: async () => (await import('./export-kernel.ts')).packRecorded(stored.encoder, context) };
}

/** The encoder that an exported model holds, or else the one that it names. */
async function openStoredEncoder(state: KernelState<ModelRecord>, context: Context): Promise<OpenedEncoder> {
  const { encoder: record, packedEncoder } = state;
  if (!packedEncoder) return (await import('@ood/models')).loadEncoder(record, context);
  const runtime = packedEncoder.kind === 'table' ? undefined : await (await import('@ood/engine')).startOnnx(context);
  return { ...(await openPackedEncoder(packedEncoder, runtime)), record, backend: runtime?.name ?? PLAIN_JAVASCRIPT };
}

import type { Context, Method } from '@ood/models/method';
import type { Engine, ModelData } from '@ood/runtime/model';
import { openKernel } from './kernel/open-kernel.ts';

export type Opener = Pick<Method, 'open' | 'labelFree'> | 'kernel';

/** Opens an engine that outlives the call: the call's signal and progress listener hold only while it opens. */
export async function openEngine(
  method: Opener,
  data: Pick<ModelData, 'state' | 'options'>,
  context: Context,
): Promise<Engine> {
  const { signal, onProgress, onWarning } = context;
  signal?.throwIfAborted();
  const opening = new AbortController();
  const abort = (): void => opening.abort(signal?.reason);
  let report = onProgress;
  const lasting: Context = { ...context, signal: opening.signal, onProgress: (now) => report(now) };
  signal?.addEventListener('abort', abort);
  try {
    if (method === 'kernel') return await openKernel(data, lasting);
    const scorer = await method.open(data.state, data.options, lasting);
    const { labelFree } = method;
    return {
      backend: scorer.backend,
      labelFree,
      scorerOf: () => scorer,
      onWarning,
      dispose: async () => scorer.dispose?.(),
    };
  } finally {
    signal?.removeEventListener('abort', abort);
    report = () => {};
  }
}

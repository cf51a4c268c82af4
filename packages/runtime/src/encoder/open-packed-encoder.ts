import { InputError } from '@ood/core/errors';
import type { Encoder } from './encoder.ts';
import { checkThreads, type EncoderOptions } from './onnx-session.ts';
import type { PackedEncoder } from './packed-encoder.ts';
import { openTable } from './table-encoder.ts';

export async function openPackedEncoder(packed: PackedEncoder, options: EncoderOptions = {}): Promise<Encoder> {
  checkThreads(options.threads);
  if (packed.kind === 'table') return openTable(packed);
  if (packed.kind === 'transformer' && packed.graph instanceof Uint8Array) {
    const { graph, ...rest } = packed;
    return (await import('./transformer-encoder.ts')).openTransformer(rest, graph, options);
  }
  throw new InputError("The model's encoder is of a kind that this version does not know. Update @ood/runtime.");
}

import type { Embeddings, Encoder as RuntimeEncoder } from '@ood/runtime/encoder';
import type { ModelRecord } from '../pretrained/model-record.ts';

export type { Embeddings };

/** A frozen sentence encoder. A text's vector does not depend on the other texts. */
export interface Encoder {
  record: ModelRecord;
  backend: string;
  embed(texts: readonly string[], withTokens?: boolean): Promise<Embeddings>;
}

/** An encoder that we opened. Those of the same files share their memory, until the last is disposed of. */
export interface OpenedEncoder extends Encoder, RuntimeEncoder {}

import { hashOf } from '@ood/core';
import { InputError } from '@ood/core/errors';
import type { TensorBackend, Tensors } from '@ood/engine/tensors';
import { loadOnce } from '@ood/runtime/encoder';
import type { Matrix } from '@ood/runtime/math';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { readTokenizer, type TextTokenizer } from '../pretrained/tokenizer.ts';
import { type BertConfig, ENCODER_ARCHITECTURES, readTransformerConfig } from '../pretrained/transformer-config.ts';
import { runBert } from './bert.ts';
import { loadTensors } from './checkpoint.ts';
import { bertLayout, maxBertTokens } from './layouts.ts';
import { runBatches } from './run-batches.ts';

export interface TokenStates {
  /** [tokens, hidden] */
  states: Matrix;
  truncated: boolean;
}

export interface FrozenBert {
  config: BertConfig;
  /** How many layers it runs. */
  depth: number;
  read(texts: readonly string[], signal?: AbortSignal): Promise<TokenStates[]>;
}

/** The cells of a grid, and a server that reloads its model, keep one copy. */
const loaded = new Map<string, Promise<{ tokenizer: TextTokenizer; weights: Tensors }>>();

/**
 * BERT or RoBERTa, without its top `trainedLayers`. The weights are read when the first text comes.
 *
 * @example
 * const bert = await openFrozenBert(files, { trainedLayers: 0, maxTokens: 64 }, backend);
 * const [{ states }] = await bert.read(['hello']); // a row for each of [CLS], hello and [SEP]
 */
export async function openFrozenBert(
  files: ModelFiles,
  { trainedLayers, maxTokens }: { trainedLayers: number; maxTokens: number },
  backend: TensorBackend,
): Promise<FrozenBert> {
  const config = (await readTransformerConfig(files.config as string, ENCODER_ARCHITECTURES)) as BertConfig;
  const depth = config.num_hidden_layers - trainedLayers;
  if (depth < 0) {
    throw new InputError(`Cannot train ${trainedLayers} layers: ${files.record.id} has ${config.num_hidden_layers}.`);
  }
  const key = hashOf([files.record.checksums, depth, backend.name]);

  async function read(texts: readonly string[], signal?: AbortSignal): Promise<TokenStates[]> {
    const { tokenizer, weights } = await loadOnce(loaded, key, async () => ({
      tokenizer: await readTokenizer(files.tokenizer),
      weights: await loadTensors(files.model, bertLayout(config, depth), backend),
    }));
    const columns = config.hidden_size;
    return runBatches(
      texts.map((text) => tokenizer.encode(text, Math.min(maxTokens, maxBertTokens(config)))),
      ({ ids }) => ids.length,
      { backend, signal },
      async (batch, packing) => {
        const values = await runBert(config, weights, { batch, packing }, depth).data<'float32'>();
        return batch.map(({ ids: { length: rows }, truncated }, row) => {
          const start = packing.starts[row] * columns;
          return { states: { rows, columns, data: values.slice(start, start + rows * columns) }, truncated };
        });
      },
    );
  }

  return { config, depth, read };
}

import { InputError } from '@ood/core/errors';
import { gatherRows, type TensorBackend, tf } from '@ood/engine/tensors';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { FILTER } from '../pretrained/roles.ts';
import { readTokenizer } from '../pretrained/tokenizer.ts';
import { type BartConfig, type BertConfig, readTransformerConfig } from '../pretrained/transformer-config.ts';
import { readRows } from '../read-rows.ts';
import { bartLayout, summarise } from './bart.ts';
import { runBert } from './bert.ts';
import { linear } from './blocks.ts';
import { type Layout, loadTensors } from './checkpoint.ts';
import { bertLayout, linearLayout, maxBertTokens } from './layouts.ts';
import { runBatches } from './run-batches.ts';

export interface PairClassifier {
  /** In the order of the logits, which differs from model to model. */
  labels: string[];
  logits(pairs: readonly (readonly [string, string])[], signal?: AbortSignal): Promise<Float32Array[]>;
  dispose(): void;
}

type PairConfig = BertConfig | BartConfig;

/** Every architecture's head is dense → tanh → linear, under its own names. */
const HEADS: Record<PairConfig['model_type'], [string, string]> = {
  bert: ['pooler.dense', 'classifier'],
  roberta: ['classifier.dense', 'classifier.out_proj'],
  'xlm-roberta': ['classifier.dense', 'classifier.out_proj'],
  bart: ['classification_head.dense', 'classification_head.out_proj'],
};

/**
 * A classifier of sentence pairs, such as one for natural language inference.
 *
 * @example
 * const nli = await openPairClassifier(await findModel('facebook/bart-large-mnli', FILTER, { cache }), backend);
 * await nli.logits([['it is red', 'it is blue']]); // the greatest is at nli.labels.indexOf('contradiction')
 */
export async function openPairClassifier(files: ModelFiles, backend: TensorBackend): Promise<PairClassifier> {
  const config = (await readTransformerConfig(files.config as string, FILTER.architectures)) as PairConfig;
  const { id2label } = config;
  if (!id2label) throw new InputError('it names no labels (id2label), so it is no classifier.', { file: files.config });
  const labels = Object.values(id2label);
  const tokenizer = await readTokenizer(files.tokenizer);
  const weights = await loadTensors(files.model, layoutOf(config, labels.length), backend);
  const maxTokens = config.model_type === 'bart' ? config.max_position_embeddings : maxBertTokens(config);

  return {
    labels,
    logits(pairs, signal) {
      const inputs = pairs.map(([first, second]) => tokenizer.encode(first, maxTokens, second));
      return runBatches(
        inputs,
        ({ ids }) => ids.length,
        { backend, signal },
        (batch, packing) => {
          const summaries =
            config.model_type === 'bart'
              ? summarise(
                  { config, weights },
                  batch.map(({ ids }) => ids),
                )
              : gatherRows(runBert(config, weights, { batch, packing }), packing.starts);
          return readRows(linear(weights, 'output', tf.tanh(linear(weights, 'dense', summaries))));
        },
      );
    },
    dispose: () => tf.dispose(weights),
  };
}

function layoutOf(config: PairConfig, labels: number): Layout {
  const [body, hidden] =
    config.model_type === 'bart' ? [bartLayout(config), config.d_model] : [bertLayout(config), config.hidden_size];
  const [dense, output] = HEADS[config.model_type];
  return {
    ...linearLayout('dense', dense, hidden, hidden),
    ...linearLayout('output', output, hidden, labels),
    ...body,
  };
}

import { Random } from '@ood/core';
import type { Trainable } from '@ood/models/networks';
import { type LabelledStates, trainableTop } from '@ood/models/transformers';

const CLASSES = 19;

/** One layer of BERT with ADB's head, and a batch for it with texts of these lengths. All of it is random. */
export async function topWithBatch(
  { hidden, heads }: { hidden: number; heads: number },
  lengths: readonly number[],
): Promise<{ network: Trainable<LabelledStates>; batches: LabelledStates[][] }> {
  const random = new Random(0);
  const config = {
    model_type: 'bert' as const,
    hidden_size: hidden,
    intermediate_size: 4 * hidden,
    num_attention_heads: heads,
    num_hidden_layers: 1,
    layer_norm_eps: 1e-12,
    hidden_dropout_prob: 0.1,
    attention_probs_dropout_prob: 0.1,
    // A top has no embeddings.
    vocab_size: 0,
    type_vocab_size: 0,
    max_position_embeddings: 0,
  };
  const batch = lengths.map((rows, row) => ({
    states: { rows, columns: hidden, data: new Float32Array(rows * hidden).map(() => 2 * random.uniform() - 1) },
    label: row % CLASSES,
    count: 1,
  }));
  return { network: await trainableTop({ config, depth: 0 }, { classes: CLASSES }), batches: [batch] };
}

import { InputError } from '@ood/core/errors';
import { type TensorBackend, tf } from '@ood/engine/tensors';
import type { ModelFiles } from '../pretrained/model-record.ts';
import { FILLER } from '../pretrained/roles.ts';
import { readTokenizer } from '../pretrained/tokenizer.ts';
import { type BartConfig, readTransformerConfig } from '../pretrained/transformer-config.ts';
import { bartLayout } from './bart.ts';
import { beamSearch } from './beam-search.ts';
import { loadTensors, readWeights } from './checkpoint.ts';
import { languageHeadLayout, uploadLanguageHead } from './language-head.ts';
import { fillBatches } from './run-batches.ts';

/** A sentence with a gap in it. */
export interface Gap {
  before: string;
  after: string;
}

export interface MaskFiller {
  /** For each gap, `beams` whole sentences, the likeliest first. */
  fill(gaps: readonly Gap[], options: { beams: number; signal?: AbortSignal }): Promise<string[][]>;
  dispose(): void;
}

/** Every step reads all the weights, which pays only when many beams share it. So many tokens of keys and values take 0.7 GB. */
const TOKENS_PER_BATCH = 20_000;
/** How many tokens longer than the masked sentence a filled one may be. */
const EXTRA_TOKENS = 10;

/**
 * BART, which was trained to write out a sentence with its masked spans filled in.
 *
 * @example
 * const filler = await openMaskFiller(await findModel('facebook/bart-base', FILLER, { cache }), backend);
 * await filler.fill([{ before: 'book a table at ', after: ' for tonight' }], { beams: 5 });
 */
export async function openMaskFiller(files: ModelFiles, backend: TensorBackend): Promise<MaskFiller> {
  const config = (await readTransformerConfig(files.config as string, FILLER.architectures)) as BartConfig;
  const tokenizer = await readTokenizer(files.tokenizer);
  const mask = tokenizer.specialId('<mask>');
  if (mask === undefined) throw new InputError('the tokenizer has no <mask> token.', { file: files.tokenizer });
  const output = await readWeights(files.model, languageHeadLayout(config));
  const weights = await loadTensors(files.model, bartLayout(config), backend);
  const head = uploadLanguageHead(output, backend);

  // The mask stands for the space before it too.
  const toIds = ({ before, after }: Gap): number[] => {
    const body = [...tokenizer.encodePiece(before.trimEnd()), mask, ...tokenizer.encodePiece(after)];
    return [config.bos_token_id, ...body, config.eos_token_id];
  };

  return {
    async fill(gaps, { beams, signal }) {
      const searches = gaps.map(toIds).map((ids, index) => ({ ids, maxNewTokens: ids.length + EXTRA_TOKENS, index }));
      if (searches.some(({ maxNewTokens }) => maxNewTokens > config.max_position_embeddings)) {
        throw new InputError(
          `The filler takes sentences of up to ${config.max_position_embeddings - EXTRA_TOKENS} tokens.`,
        );
      }
      const fills = new Array<string[]>(gaps.length);
      for (const batch of fillBatches(searches, ({ maxNewTokens }) => beams * maxNewTokens, TOKENS_PER_BATCH)) {
        const outputs = await beamSearch({ config, weights, head }, batch, { width: beams, backend, signal });
        for (const [row, { index }] of batch.entries()) fills[index] = outputs[row].map(tokenizer.decode);
      }
      return fills;
    },
    dispose: () => tf.dispose([weights, ...head.parts]),
  };
}

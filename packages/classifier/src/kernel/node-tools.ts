import { startAlgebra } from '@ood/engine';
import { cacheEmbeddings, type OpenedEncoder } from '@ood/models';
import type { Context } from '@ood/models/method';
import type { Tools } from '@ood/runtime/model';
import { englishDictionary } from './dictionary.ts';

/** What Node adds to a fit: a cache of vectors, native products, the dictionary and, for `sources`, the papers' shifted sentences. */
export async function nodeTools(
  encoder: OpenedEncoder,
  options: Record<string, unknown>,
  context: Context,
): Promise<Tools> {
  const shift: Tools['shift'] = async (data) => (await import('@ood/papers')).withShiftedTexts(data, options, context);
  return {
    encoder: cacheEmbeddings(encoder, context),
    algebra: await startAlgebra(context),
    dictionary: englishDictionary(),
    shift: options.sources ? shift : undefined,
  };
}

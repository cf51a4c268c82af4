import { DownloadError } from '@ood/core/errors';
import type { Vocabulary } from '@ood/data';
import { buildWordVectors, checksumOf, findGlove, type WordVectors } from '@ood/models';
import type { Context, OptionsOf } from '@ood/models/method';
import type { vectorOptions } from '../network-options.ts';

/** The word vectors that the options ask for. */
export async function loadVectors(
  vocabulary: Vocabulary,
  { vectors, extraWords }: OptionsOf<ReturnType<typeof vectorOptions>>,
  context: Context,
): Promise<WordVectors> {
  const file = await findFile(vectors, context);
  if (!file) return buildWordVectors(vocabulary);
  const checksum = await checksumOf(file, context.cache);
  const inputs = [checksum, [...vocabulary.counts.keys()], vocabulary.size, extraWords];
  return context.cache.step({ name: 'word-vectors', version: 1, inputs }, () => {
    context.onProgress({ step: 'Reading word vectors', done: 0 });
    return buildWordVectors(vocabulary, file, extraWords);
  });
}

async function findFile(choice: string, context: Context): Promise<string | undefined> {
  if (choice === 'random') return undefined;
  if (choice !== 'glove' && choice !== 'auto') return choice;
  try {
    return await findGlove(context);
  } catch (error) {
    if (choice === 'glove' || !(error instanceof DownloadError)) throw error;
    context.onWarning(`Using random word vectors, which are less accurate than GloVe. ${error.message}`);
    return undefined;
  }
}

import { DownloadError } from '@ood/core/errors';
import { DEFAULT_ENCODER, findEncoder, MULTILINGUAL_ENCODER } from '@ood/models';
import type { Context, TrainingData } from '@ood/models/method';
import { foreignTexts } from '@ood/runtime/steps';
import { englishDictionary } from './dictionary.ts';

/** English datasets have under 5% of rows that look foreign. */
const FOREIGN_SHARE = 0.15;

/**
 * The encoder for these examples, where the user named none. English ones cost no download. Left-out rows are no guide
 * here: they flatter the English encoder, by up to 20 points of AUROC where new texts find it level or worse.
 */
export async function chooseEncoder(data: TrainingData, context: Context): Promise<string> {
  const foreign = foreignTexts(
    data.rows.map(({ text }) => text),
    englishDictionary(),
  );
  if (foreign.length < FOREIGN_SHARE * data.rows.length) return DEFAULT_ENCODER;

  const finding = `${foreign.length < data.rows.length ? 'Many of the' : 'The'} examples are not in English`;
  try {
    await findEncoder(MULTILINGUAL_ENCODER, context);
  } catch (error) {
    // The English encoder would accept nearly any text in such a language.
    if (error instanceof DownloadError)
      error.message = `${finding}, and need the multilingual encoder. ${error.message}`;
    throw error;
  }

  context.onWarning(
    `${finding}, so the model uses the multilingual encoder ${MULTILINGUAL_ENCODER}. For the smaller English one, pass --encoder ${DEFAULT_ENCODER}.`,
  );
  return MULTILINGUAL_ENCODER;
}

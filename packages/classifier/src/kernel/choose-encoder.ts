import { DownloadError } from '@ood/core';
import { DEFAULT_ENCODER, findEncoder, MULTILINGUAL_ENCODER } from '@ood/models';
import type { Context, LeftOutScore, TrainingData } from '../method.ts';
import { foreignTexts } from './english.ts';
import { fewOfEach } from './few-of-each.ts';
import { separation } from './separation.ts';

/** Scores rows under models that lack them, on one encoder. */
export type LeftOutWith = (encoder: string, data: TrainingData) => Promise<LeftOutScore[]>;

/** English datasets have under 5% of rows that look foreign. */
const FOREIGN_SHARE = 0.15;
/** Left-out rows are a noisy guide, and flatter the English encoder, so it needs enough of them and a clear lead in AUROC. */
const TRIAL = { leastRows: 50, mostRows: 400, lead: 0.04 };

/** The encoder for these examples, where the user named none. English ones cost no download and no trial. */
export async function chooseEncoder(data: TrainingData, context: Context, leftOutWith: LeftOutWith): Promise<string> {
  const foreign = foreignTexts(data.rows.map(({ text }) => text));
  if (foreign.length < FOREIGN_SHARE * data.rows.length) return DEFAULT_ENCODER;

  const finding = `${foreign.length < data.rows.length ? 'Many of the' : 'The'} examples are not in English`;
  try {
    await findEncoder(MULTILINGUAL_ENCODER, context);
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error;
    context.onWarning(
      `${finding}, but the multilingual encoder could not be had, so the model is weaker than it could be. ${error.message}`,
    );
    return DEFAULT_ENCODER;
  }

  // The English encoder can spell out a language in Latin letters, which may do better for one that neither knows.
  const inLatin = foreign.filter((text) => !/[^\P{L}\p{sc=Latin}]/u.test(text)).length > foreign.length / 2;
  if (inLatin && data.rows.length >= TRIAL.leastRows) {
    const rows = fewOfEach(data, Math.max(3, TRIAL.mostRows / data.labels.length)).sort((a, b) => a.label - b.label);
    const part = { ...data, rows, negatives: [], validation: [] };
    const merit = async (encoder: string): Promise<number> => separation(await leftOutWith(encoder, part), part);
    if ((await merit(DEFAULT_ENCODER)) > (await merit(MULTILINGUAL_ENCODER)) + TRIAL.lead) {
      context.onWarning(
        `${finding}, but the English encoder did better on left-out examples than ${MULTILINGUAL_ENCODER}, so it stays.`,
      );
      return DEFAULT_ENCODER;
    }
  }
  context.onWarning(
    `${finding}, so the model uses the multilingual encoder ${MULTILINGUAL_ENCODER}. For the smaller English one, pass --encoder ${DEFAULT_ENCODER}.`,
  );
  return MULTILINGUAL_ENCODER;
}

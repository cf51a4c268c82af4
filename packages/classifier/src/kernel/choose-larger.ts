import { DEFAULT_ENCODER, LARGE_ENCODER } from '@ood/models';
import type { Context, LeftOutScore, TrainingData } from '@ood/models/method';
import { separation } from './separation.ts';

/** Scores the training rows under models that lack them, on one encoder. */
export type LeftOutWith = (encoder: string) => Promise<LeftOutScore[]>;

/** The larger encoder is the better on most data, so it gives way only to a lead in AUROC that is more than noise. */
const CLEAR_LEAD = 0.003;

/** At high effort: the larger encoder, unless the usual one does better on left-out rows. */
export async function chooseLarger(
  usual: string,
  data: TrainingData,
  { onProgress, onWarning }: Context,
  leftOutWith: LeftOutWith,
): Promise<string> {
  if (usual !== DEFAULT_ENCODER) {
    onWarning(
      `High effort changes nothing here: it tries a larger encoder in place of the English default, and this model uses ${usual}.`,
    );
    return usual;
  }
  const merits: number[] = [];
  for (const [done, encoder] of [usual, LARGE_ENCODER].entries()) {
    onProgress({ step: `Trying ${encoder} on left-out examples`, done, total: 2 });
    merits.push(separation(await leftOutWith(encoder), data));
  }
  const [ofUsual, ofLarger] = merits;
  if (ofUsual <= ofLarger + CLEAR_LEAD) return LARGE_ENCODER;
  const [usualFigure, largerFigure] = merits.map((merit) => (100 * merit).toFixed(1));
  onWarning(
    `The default encoder stays: on left-out examples it has an AUROC of ${usualFigure}, and ${LARGE_ENCODER} ${largerFigure}.`,
  );
  return usual;
}

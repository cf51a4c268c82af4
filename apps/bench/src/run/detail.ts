import type { EvaluatedRow, Evaluation, Model } from '@ood/classifier';
import { macroF1At, precisionRecallCurve, rocCurve, type Scored } from '@ood/metrics';
import { evaluate, scoredOf } from '@ood/metrics/evaluation';
import { drawHalves } from '@ood/metrics/lead-interval';
import type { Detail } from '@ood/report/pages';

import type { Figure } from '../result.ts';

export interface CellDetail extends Detail {
  /** The figures on each of `drawHalves` of the test rows, as shares. They tell how much is owed to the choice of rows. */
  halves: Partial<Record<Figure, number | null>>[];
}

const POINTS = 200;
const MISTAKES = 4;

/** At most so many items, evenly spread, with the first and the last. */
function thin<Item>(items: readonly Item[]): Item[] {
  if (items.length <= POINTS) return [...items];
  return Array.from({ length: POINTS }, (_, at) => items[Math.round((at * (items.length - 1)) / (POINTS - 1))]);
}

const short = (value: number): number => Number(value.toPrecision(4));

function figuresOf(rows: EvaluatedRow[], model: Model, threshold?: number): CellDetail['halves'][number] {
  const scored = scoredOf(rows);
  const macroF1 = scored && threshold !== undefined ? macroF1At(scored, threshold) : null;
  return { ...(rows.length > 0 && evaluate(rows, model.labels, model.labelFree).metrics), macroF1 };
}

/** What the report draws of a cell's test rows. Its size does not grow with theirs. `threshold` is that of `macroF1`. */
export async function detailOf(
  model: Model,
  { rows, mistakes }: Evaluation,
  scored: Scored | undefined,
  threshold?: number,
): Promise<CellDetail> {
  const scoresOf = (isOod: boolean): number[] =>
    thin(
      Array.from(scored?.scores ?? [])
        .filter((_, row) => scored?.isOod[row] === isOod)
        .sort((a, b) => a - b),
    ).map(short);
  const worst = (isWanted: (row: EvaluatedRow) => boolean): EvaluatedRow[] =>
    [...new Map(mistakes.filter(isWanted).map((row) => [row.text, row])).values()].slice(0, MISTAKES);
  const shown = [...worst(({ truth }) => truth === null), ...worst(({ truth }) => truth !== null)];

  const explained: Detail['mistakes'] = [];
  for (const { text, truth, label, reason } of shown) {
    const words = model.explains ? await model.explain(text) : undefined;
    explained.push({ text, truth, answer: reason === 'accepted' ? (label ?? 'in scope') : null, words });
  }
  return {
    roc: thin(scored ? rocCurve(scored) : []).map((point) => [
      short(point.falsePositiveRate),
      short(point.truePositiveRate),
    ]),
    precisionRecall: thin(scored ? precisionRecallCurve(scored) : []).map(({ recall, precision }) => [
      short(recall),
      short(precision),
    ]),
    scores: { inScope: scoresOf(false), outOfScope: scoresOf(true) },
    mistakes: explained,
    halves: drawHalves(rows).map((half) => figuresOf(half, model, threshold)),
  };
}

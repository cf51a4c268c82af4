import type { Model, Prediction, PredictOptions } from '@ood/classifier';

/**
 * For each text, the lowest of the rates at which the model turns it away, under the other options; Infinity for none.
 * It asks the model itself, so that no rule of the model is repeated here. A text that one rate rejects is rejected by every
 * higher one, so a search finds it. Starting from the text's familiarity, that mostly takes two predictions.
 */
export async function findRejectingRates(
  model: Pick<Model, 'predict'>,
  rows: readonly Pick<Prediction, 'text' | 'familiarity'>[],
  rates: readonly number[],
  options: PredictOptions,
): Promise<number[]> {
  // The answer's place among the rates is from `low` to `high`.
  const searches = rows.map(({ text, familiarity }) => {
    const guess = rates.filter((rate) => rate < (familiarity ?? 0)).length;
    return { text, guess, low: 0, high: rates.length };
  });
  const nextPlace = ({ guess, low, high }: (typeof searches)[number]): number =>
    [guess, guess - 1, 0].find((place) => place >= low && place < high) ?? (low + high) >> 1;
  while (searches.some(({ low, high }) => low < high)) {
    for (const [place, falseReject] of rates.entries()) {
      const asked = searches.filter((search) => search.low < search.high && nextPlace(search) === place);
      if (asked.length === 0) continue;
      const answers = await model.predict(
        asked.map(({ text }) => text),
        { ...options, falseReject },
      );
      for (const [row, search] of asked.entries()) {
        if (answers[row].reason === 'accepted') search.low = place + 1;
        else search.high = place;
      }
    }
  }
  return searches.map(({ low }) => rates[low] ?? Infinity);
}

import { type Evaluation, findMethod, resolveOptions, train } from '@ood/classifier';
import { type Cache, Random } from '@ood/core';
import { type Dataset, type Example, holdOutClasses, OUT_OF_SCOPE } from '@ood/data';
import type { BackendChoice } from '@ood/engine';
import { bestMacroF1Threshold, macroF1At, type Scored } from '@ood/metrics';
import type { Detail } from '@ood/report/pages';
import type { Cell } from '../cells.ts';
import type { Listeners } from '../datasets.ts';
import type { Result } from '../result.ts';
import { detailOf } from './detail.ts';

export interface CellSettings extends Listeners {
  backend: BackendChoice;
  cache: Cache;
}

export interface CellRecord {
  /** One for each split. The test rows' is the last. */
  results: Result[];
  detail: Detail;
}

/** Trains as `ood train --validation` does, and measures as `ood eval` does. The test rows decide nothing. */
export async function runCell(
  cell: Omit<Cell, 'dataset'>,
  whole: Dataset,
  settings: CellSettings,
): Promise<CellRecord> {
  const { known, shots, method, seed, options } = cell;
  const [start, savedBefore] = [performance.now(), settings.cache.secondsSaved];
  const dataset = holdOutClasses(whole, { known, seed });
  const negatives = whole.train.filter(({ label }) => label === OUT_OF_SCOPE);
  const hasValidation = dataset.validation.length > 0;
  const model = await train([...(shots ? fewOfEach(dataset.train, shots, seed) : dataset.train), ...negatives], {
    ...settings,
    method,
    options,
    seed,
    // Someone with a few examples has no validation rows either.
    validation: hasValidation && !shots ? dataset.validation : undefined,
    cachePredictions: true,
  });
  const validation = hasValidation ? await model.evaluate(dataset.validation) : undefined;
  const test = await model.evaluate(dataset.test);
  const seconds = (performance.now() - start) / 1000 + settings.cache.secondsSaved - savedBefore;

  const tuning = validation && toScored(validation);
  const threshold = tuning && bestMacroF1Threshold(tuning);
  const toResult = (split: Result['split'], evaluation: Evaluation): Result => {
    const scored = toScored(evaluation);
    const macroF1 = scored && threshold !== undefined ? macroF1At(scored, threshold) : null;
    const shares = { ...evaluation.metrics, macroF1 };
    const percentages = Object.entries(shares).map(([figure, share]) => [figure, share === null ? null : 100 * share]);
    return {
      ...{ dataset: whole.name, known, shots, method, seed, split },
      ...(Object.fromEntries(percentages) as typeof shares),
      seconds,
      backend: model.backend,
      options: Object.keys(options).length > 0 ? JSON.stringify(options) : '',
      allOptions: JSON.stringify(resolveOptions(findMethod(method), options)),
    };
  };
  const results = [...(validation ? [toResult('validation', validation)] : []), toResult('test', test)];
  return { results, detail: await detailOf(model, test, toScored(test)) };
}

function fewOfEach(examples: Example[], shots: number, seed: number): Example[] {
  const taken = new Map<string, number>();
  return new Random(seed).shuffle(examples).filter(({ label }) => {
    const count = (taken.get(label) ?? 0) + 1;
    taken.set(label, count);
    return count <= shots;
  });
}

/** Undefined unless the rows are of both kinds. */
function toScored({ rows, metrics }: Evaluation): Scored | undefined {
  if (metrics.auroc === null) return undefined;
  const scored = rows.filter(({ oodScore }) => oodScore !== null);
  return { scores: scored.map(({ oodScore }) => oodScore as number), isOod: scored.map(({ truth }) => truth === null) };
}

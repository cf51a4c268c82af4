import { type Evaluation, type Model, resolveOptions, train } from '@ood/classifier';
import { type Cache, Random } from '@ood/core';
import { type Dataset, type Example, holdOutClasses, NO_CLASS } from '@ood/data';
import type { BackendChoice } from '@ood/engine';
import { bestMacroF1Threshold, macroF1At } from '@ood/metrics';
import { scoredOf } from '@ood/metrics/evaluation';
import type { Detail } from '@ood/report/pages';
import { fewOfEach } from '@ood/runtime/examples';
import type { Cell } from '../cells.ts';
import { type Change, changeText } from '../changes.ts';
import type { Listeners } from '../datasets.ts';
import { methodNamed, type OwnMethods } from '../own-methods.ts';
import type { Result } from '../result.ts';
import { detailOf } from './detail.ts';

const PROTOCOL_RATE = 0.1;

export interface CellSettings extends Listeners {
  backend: BackendChoice;
  cache: Cache;
  own?: OwnMethods;
}

export interface CellRecord {
  /** One for each split. The test rows' is the last. */
  results: Result[];
  detail: Detail;
}

/** Trains as `ood train --validation` does, and measures as `ood eval` does. The test rows decide nothing, unless an option asks for their words. */
export async function runCell(
  cell: Omit<Cell, 'dataset'>,
  whole: Dataset,
  { own, ...settings }: CellSettings,
): Promise<CellRecord> {
  const { known, shots, change, method, seed, options } = cell;
  const [start, savedBefore] = [performance.now(), settings.cache.secondsSaved];
  const dataset = holdOutClasses(whole, { known, seed });
  const negatives = whole.train.filter(({ label }) => label === NO_CLASS);
  const hasValidation = dataset.validation.length > 0;
  const model = await train([...(shots ? fewOfEach(dataset.train, shots, seed) : dataset.train), ...negatives], {
    ...settings,
    method: methodNamed(method, own),
    options,
    seed,
    // The papers' protocol is a method's own boundary, or else a rate. With a few examples, a model takes its first threshold.
    falseReject: shots || methodNamed(method, own).hasBoundary ? undefined : PROTOCOL_RATE,
    // Someone with a few examples has no validation rows either.
    validation: hasValidation && !shots ? dataset.validation : undefined,
    heldOutTexts:
      options.vocabulary === 'all-splits'
        ? [...dataset.validation, ...dataset.test].map(({ text }) => text)
        : undefined,
    cachePredictions: true,
  });
  const validation = hasValidation ? await measure(model, dataset.validation, change) : undefined;
  const test = await measure(model, dataset.test, change);
  const seconds = (performance.now() - start) / 1000 + settings.cache.secondsSaved - savedBefore;

  const tuning = validation && scoredOf(validation.rows);
  const threshold = tuning && bestMacroF1Threshold(tuning);
  const toResult = (split: Result['split'], evaluation: Measured): Result => {
    const scored = scoredOf(evaluation.rows);
    const macroF1 = scored && threshold !== undefined ? macroF1At(scored, threshold) : null;
    const shares = { ...evaluation.metrics, macroF1, kept: evaluation.kept };
    const percentages = Object.entries(shares).map(([figure, share]) => [figure, share === null ? null : 100 * share]);
    return {
      ...{ dataset: whole.name, known, shots, change, method, seed, split },
      ...(Object.fromEntries(percentages) as typeof shares),
      seconds,
      backend: model.backend,
      options: Object.keys(options).length > 0 ? JSON.stringify(options) : '',
      allOptions: JSON.stringify(resolveOptions(methodNamed(method, own), options)),
    };
  };
  const results = [...(validation ? [toResult('validation', validation)] : []), toResult('test', test)];
  return { results, detail: await detailOf(model, test, scoredOf(test.rows), threshold) };
}

interface Measured extends Evaluation {
  /** Of the valid texts that are answered rightly as they are, the share that still are when changed. */
  kept: number | null;
}

async function measure(model: Model, rows: Example[], change: Change | undefined): Promise<Measured> {
  const clean = await model.evaluate(rows);
  if (!change) return { ...clean, kept: null };
  // A text changes alike under every seed and method, so its vectors are shared.
  const random = new Random(0);
  const changed = await model.evaluate(
    rows.map(({ text, label }) => ({ text: changeText(text, change, random), label })),
  );
  const right = changed.rows.filter(({ truth }, row) => truth !== null && clean.rows[row].label === truth);
  const kept = right.filter(({ label, truth }) => label === truth);
  return { ...changed, kept: right.length > 0 ? kept.length / right.length : null };
}

import type { Change } from './changes.ts';

/** In percent. */
export const FIGURES = [
  'auroc',
  'fpr95',
  'auprOod',
  'auprId',
  'f1Best',
  'macroF1',
  'accuracy',
  'f1Open',
  'f1Known',
  'precisionOpen',
  'recallOpen',
  'falseReject',
  'kept',
] as const;

export type Figure = (typeof FIGURES)[number];

/** A row of `results.csv`. A figure that does not apply is null. */
export interface Result extends Record<Figure, number | null> {
  dataset: string;
  known: number;
  shots?: number;
  change?: Change;
  method: string;
  seed: number;
  split: 'validation' | 'test';
  /** What the cell costs from nothing, counting the steps that it found in the cache. */
  seconds: number;
  backend: string;
  /** The options off the default, as JSON; empty if there are none. */
  options: string;
  /** Every option, as JSON, so that a result stays readable when a default changes. */
  allOptions: string;
}

/** Such as "banking, 50% known, 5 examples a class". */
export function describeTask({
  dataset,
  known,
  shots,
  change,
}: Pick<Result, 'dataset' | 'known' | 'shots' | 'change'>): string {
  return [
    dataset,
    known < 100 && `${known}% known`,
    shots && `${shots} examples a class`,
    change && `change: ${change}`,
  ]
    .filter(Boolean)
    .join(', ');
}

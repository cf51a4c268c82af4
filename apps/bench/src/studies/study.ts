import type { Dataset } from '@ood/data';
import type { CellSettings } from '../run/run-cell.ts';

export type StudySettings = CellSettings & { cachePredictions: true };

/** A measurement whose figures are not those of one method trained once, and so has a table of its own. */
export interface Study<Figure extends string = string> {
  /** Its results go to NAME.csv. */
  name: string;
  caption: string;
  datasets: string[];
  seeds: number[];
  /** The heading of each figure. */
  figures: Record<Figure, string>;
  /** Shares are in percent. */
  measure(dataset: Dataset, seed: number, settings: StudySettings): Promise<Record<Figure, number>>;
}

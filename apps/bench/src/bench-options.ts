import type { BackendChoice } from '@ood/engine';
import type { Filters } from './cells.ts';

export interface BenchOptions extends Filters {
  backend: BackendChoice;
  out?: string;
  fresh?: boolean;
  /** How many processes compute cells. */
  jobs?: number;
  /** The address of a Redis server whose workers compute them. */
  queue?: string;
}

import type { StoredPolicy } from '../policy/policy.ts';

/**
 * All that a model is. Changing its shape, or that of a built-in method's state, needs a new FORMAT_VERSION. Format 1 has
 * none of the optional fields, and a model without them answers as it did then.
 */
export interface ModelData extends StoredPolicy {
  method: string;
  options: Record<string, unknown>;
  state: unknown;
  seed?: number;
  /** The labels that meant out of scope in training, where they were not the usual ones. */
  unknownLabels?: string[];
  /** Whether its threshold was set from labelled traffic, which training again would lose. */
  calibrated?: boolean;
  /** What learning from answers keeps from one round to the next. */
  notes?: Record<string, unknown>;
}

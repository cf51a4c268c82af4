// What a fallback is asked, and how it can fail. The project knows a language model only as such a callback.
import { OodError } from '@ood/core/errors';

export interface ShortlistedIntent {
  label: string;
  description: string | null;
  /** Its examples that are most like the text. They may be users' messages. */
  examples: string[];
}

export interface FallbackQuestion {
  text: string;
  /** The likeliest of the intents that may be answered, the likeliest first. */
  shortlist: ShortlistedIntent[];
  /** The texts most like this one that a person called out of scope. */
  outOfScope: string[];
}

/** Answers with an intent, or with null or `out_of_scope` for none. `signal` aborts when its time is up. */
export type Fallback = (question: FallbackQuestion & { signal: AbortSignal }) => Promise<string | null> | string | null;

/** `invalid` is an answer that is no allowed intent, and `busy` a text that waited too long for its turn. */
export const FALLBACK_FAILURES = ['timeout', 'unavailable', 'rate-limited', 'invalid', 'busy'] as const;
export type FallbackFailure = (typeof FALLBACK_FAILURES)[number];

/** Lets a fallback say how it failed. Any other error counts as `unavailable`. */
export class FallbackError extends OodError {
  readonly failure: FallbackFailure;
  /** How long the service asked to be left alone. */
  readonly retryAfterMs: number;

  constructor(failure: FallbackFailure, message: string, retryAfterMs = 0) {
    super(message);
    this.failure = failure;
    this.retryAfterMs = retryAfterMs;
  }
}

/** What a prediction gains where there is a fallback. */
export interface HandedOver {
  answeredBy: 'model' | 'fallback';
  /** Why the model's own answer stands for a text that was to be handed over. */
  fallbackError: FallbackFailure | null;
}

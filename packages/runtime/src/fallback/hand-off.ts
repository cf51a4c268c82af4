import { checkOptions } from '../checks/check-options.ts';
import { between, callback, type Rules, whole } from '../checks/rules.ts';
import { fingerprint, textKey } from '../examples/text-key.ts';
import { Allowance } from './allowance.ts';
import type { Fallback, FallbackError, FallbackFailure, HandedOver } from './fallback.ts';
import type { Doubt } from './find-doubts.ts';
import { Gate, type GateOptions } from './gate.ts';
import { type Overruled, overrule } from './overrule.ts';
import { readReply } from './read-reply.ts';

type Outcome = { label: string | null } | { failure: FallbackFailure };

export interface HandOffOptions extends GateOptions {
  /** The most that may be sent, as a share of the texts so far. The most doubtful go first. Default 1: all doubtful texts. */
  share?: number;
  /** Hears the answer to each call, where null is none, and what the model had answered. */
  onAnswer?: (answer: { text: string; label: string | null; own: string | null; doubt: Doubt }) => void;
  /** Hears why the fallback failed, once until it has answered again. By default `console.warn`. */
  onWarning?: (message: string) => void;
}

/** A timer cannot wait much longer than this. */
const wait = between(1, 2e9);
const RULES: Rules<HandOffOptions> = {
  ...{ share: between(0, 1), timeoutMs: wait, mostWaitMs: wait, concurrency: whole(1) },
  ...{ onAnswer: callback, onWarning: callback },
};
/** The answers to so many texts are remembered, in a few megabytes. */
const REMEMBERED = 10_000;

/**
 * A fallback with a memory and a budget, which last from one call of `predict` to the next.
 *
 * @example
 * const fallback = new HandOff(askLanguageModel, { share: 0.2 });
 * const { label, answeredBy } = await model.predict(text, { fallback });
 */
export class HandOff {
  readonly #fallback: Fallback;
  readonly #options: HandOffOptions;
  readonly #allowance: Allowance;
  readonly #gate: Gate;
  readonly #outcomes = new Map<string, Promise<Outcome>>();
  #warned?: FallbackFailure;

  constructor(fallback: Fallback, options: HandOffOptions = {}) {
    checkOptions({ fallback: fallback ?? null }, { fallback: callback });
    checkOptions(options, RULES);
    this.#fallback = fallback;
    this.#options = options;
    this.#allowance = new Allowance(options.share ?? 1);
    this.#gate = new Gate(options);
  }

  /** The final answer for each result of `findDoubts`. None rejects, and one that is not handed over waits for no other. */
  settle<Own extends Overruled>(
    found: readonly { prediction: Own; doubt: Doubt | null }[],
  ): Promise<Own & HandedOver>[] {
    const clearances = found.map(() => Infinity);
    const keys = found.map(({ doubt }) => doubt && keyOf(doubt));
    const outcomes = new Map<string | null, Promise<Outcome> | undefined>();
    for (const [index, key] of keys.entries()) {
      if (key === null || outcomes.has(key)) continue;
      outcomes.set(key, this.#outcomes.get(key));
      if (!outcomes.get(key)) clearances[index] = (found[index].doubt as Doubt).clearance;
    }
    this.#allowance.see(clearances);
    const fresh = [...clearances.keys()].filter((index) => clearances[index] < Infinity);
    for (const index of fresh.sort((a, b) => clearances[a] - clearances[b])) {
      const [{ prediction, doubt }, key] = [found[index], keys[index] as string];
      if (this.#allowance.grant(clearances[index])) outcomes.set(key, this.#ask(key, doubt as Doubt, prediction.label));
    }

    return found.map(async ({ prediction, doubt }, index): Promise<Own & HandedOver> => {
      const outcome = await outcomes.get(keys[index]);
      if (!outcome || 'failure' in outcome)
        return { ...prediction, answeredBy: 'model', fallbackError: outcome?.failure ?? null };
      return { ...overrule(prediction, outcome.label, doubt as Doubt), answeredBy: 'fallback', fallbackError: null };
    });
  }

  #ask(key: string, doubt: Doubt, own: string | null): Promise<Outcome> {
    const { onAnswer, onWarning = console.warn } = this.#options;
    const { question, allowed } = doubt;
    const outcome = this.#gate
      .pass(async (signal) => readReply(await this.#fallback({ ...question, signal }), allowed))
      .then(
        (label) => {
          this.#warned = undefined;
          onAnswer?.({ text: question.text, label, own, doubt });
          return { label };
        },
        ({ failure, message }: FallbackError) => {
          // Nonsense was paid for, and would come again. Any other failure may pass.
          if (failure !== 'invalid') this.#outcomes.delete(key);
          if (failure !== this.#warned) onWarning(`The fallback failed, so the model's own answer stands. ${message}`);
          this.#warned = failure;
          return { failure };
        },
      );
    this.#outcomes.set(key, outcome);
    if (this.#outcomes.size > REMEMBERED) this.#outcomes.delete(this.#outcomes.keys().next().value as string);
    return outcome;
  }
}

/** The same text is another question where other intents may be answered. */
function keyOf({ question, allowed }: Doubt): string {
  return `${allowed.reduce((sum, intent) => sum + fingerprint(intent), 0)} ${textKey(question.text)}`;
}

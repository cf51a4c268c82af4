import { InputError } from '@ood/core/errors';
import type { Teacher } from '@ood/review/teacher';
import { anything, between, type Rules } from '@ood/runtime/checks';
import { HandOff } from '@ood/runtime/fallback';
import type { Metrics } from '../metrics.ts';
import type { Answer } from '../workers/messages.ts';
import { TaughtSheet } from './taught-sheet.ts';

export interface HandOverOptions {
  /** Is asked about doubtful texts. `languageModel` of `@ood/llm` makes one. Without it, no text leaves the server. */
  llm?: Teacher;
  /** The most that it may be sent, as a share of the texts. By default every doubtful one. */
  handOff?: number;
  /** The seconds that it has for a text. By default 10. */
  llmTimeout?: number;
}

export const HAND_OVER_RULES: Rules<HandOverOptions> = {
  llm: anything,
  handOff: between(0, 1),
  llmTimeout: between(0.001, 3600),
};

interface Context {
  metrics: Metrics;
  /** The sheet that keeps its answers. */
  answers?: string;
  redact: boolean;
  onWarning: (message: string) => void;
}

export interface HandOver {
  /** The workers' answers, with the doubtful ones settled. It never rejects. */
  settle(answers: Answer[]): Promise<Answer[]>;
  /** Resolves when its answers are on disk. */
  flushed(): Promise<void>;
}

/** At a second a call, this serves a hundred texts a second of which a third are doubtful. */
const CALLS_AT_ONCE = 32;

/** The calls are made here and not in the workers, which stay free for the texts that need none. */
export function createHandOver(options: HandOverOptions, context: Context): HandOver | undefined {
  const { llm, handOff: share, llmTimeout = 10 } = options;
  if (llm === undefined && share !== undefined) throw new InputError('"handOff" needs "llm", to hand the texts to.');
  if (llm === undefined) return undefined;
  if (!llm?.name || typeof llm.label !== 'function')
    throw new InputError('"llm" is { name, label }, as languageModel of @ood/llm gives it.');
  const { metrics, answers: file, onWarning } = context;
  const sheet = file === undefined ? undefined : new TaughtSheet(file, llm.name, context);
  const timeoutMs = 1000 * llmTimeout;
  const handOff = new HandOff(
    (question) => {
      metrics.fallbackCalls.inc();
      return llm.label(question);
    },
    { share, timeoutMs, mostWaitMs: timeoutMs, concurrency: CALLS_AT_ONCE, onWarning, onAnswer: sheet?.add },
  );

  return {
    async settle(answers) {
      const found = answers.map(({ doubt = null, ...prediction }) => ({ prediction, doubt }));
      const settled = await Promise.all(handOff.settle(found));
      for (const [index, { answeredBy, fallbackError }] of settled.entries()) {
        if (fallbackError) metrics.fallbackErrors.inc({ cause: fallbackError });
        else if (answeredBy === 'fallback') metrics.fallbackAnswers.inc();
        else if (found[index].doubt) metrics.fallbackCapped.inc();
      }
      return settled;
    },
    flushed: async () => sheet?.flushed(),
  };
}

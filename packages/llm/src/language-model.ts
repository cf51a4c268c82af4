import { FallbackError, type FallbackQuestion } from '@ood/runtime/fallback';
import { type ChatOptions, openChat } from './chat.ts';
import { labelPrompt } from './label-prompt.ts';
import { type WritingTask, writePrompt } from './write-prompt.ts';

export interface LanguageModel {
  /** What its answers are marked with. */
  name: string;
  /** Tells it from a model of the same name on another server. It holds no secret. */
  id: string;
  /** A fallback, which makes one request. Whoever asks checks that the answer is an allowed intent. */
  label(question: FallbackQuestion & { signal: AbortSignal }): Promise<string | null>;
  write(task: WritingTask & { signal: AbortSignal }): Promise<string[]>;
}

/**
 * A language model behind an OpenAI-compatible server. Nothing is sent until it is asked.
 *
 * @example
 * const llm = languageModel({ url: 'http://localhost:11434/v1', model: 'qwen3:8b' });
 * await model.predict('stop my parcel', { fallback: llm.label });
 */
export function languageModel(options: ChatOptions): LanguageModel {
  const chat = openChat(options);
  const { origin, pathname } = new URL(options.url);
  return {
    name: options.model,
    id: `${origin}${pathname} ${options.model}`,
    async label(question) {
      const { intent } = (await chat(labelPrompt(question), question.signal)) as { intent?: unknown };
      if (typeof intent === 'string') return intent;
      throw new FallbackError('invalid', 'Its reply names no "intent".');
    },
    async write(task) {
      // A model that is not held to the schema may call the list something else.
      const list: unknown[] =
        Object.values((await chat(writePrompt(task), task.signal)) as object).find(Array.isArray) ?? [];
      const texts = list.filter((text) => typeof text === 'string');
      if (texts.length > 0) return texts;
      throw new FallbackError('invalid', 'Its reply has no list of texts.');
    },
  };
}

import type { Method } from '@ood/models/method';
import type { Example } from '@ood/runtime';
import { anything, checkOptions, type Rules } from '@ood/runtime/checks';
import {
  FIRST_WISHES,
  finishModel,
  type IntentOf,
  prepare,
  resolveWishes,
  TRAIN_RULES,
  type TrainSettings,
} from '@ood/runtime/steps';
import { createContext, RUN_RULES, type RunOptions } from './context.ts';
import { kernel } from './kernel/kernel-method.ts';
import { loadMethod } from './load-method.ts';
import { Model } from './model.ts';
import { openEngine } from './open-engine.ts';
import { resolveOptions } from './options.ts';

export interface TrainOptions extends RunOptions, TrainSettings {
  /** A built-in method's name, or a method of your own. Default `kernel`. */
  method?: string | Method;
  /** The method's own options. */
  options?: Record<string, unknown>;
  /** `high` takes minutes in place of seconds, for a better encoder. It is an option of the default method. */
  effort?: 'normal' | 'high';
  /** For the bench's `vocabulary=all-splits`, a paper's protocol: the texts that will be scored. */
  heldOutTexts?: readonly string[];
}

const RULES: Rules<TrainOptions> = {
  method: anything,
  options: anything,
  effort: anything,
  heldOutTexts: anything,
  ...TRAIN_RULES,
  ...RUN_RULES,
};

/**
 * Trains a classifier that can answer "none of these".
 *
 * @example
 * const model = await train(await readExamples('intents.csv'));
 * await model.save('intents.ood');
 */
export async function train<const Label extends string>(
  examples: readonly Example<Label>[],
  settings: TrainOptions = {},
): Promise<Model<IntentOf<Label>>> {
  checkOptions(settings, RULES);
  const { method: chosen = 'kernel', encoder, effort, heldOutTexts, unknownLabels } = settings;
  const method = typeof chosen === 'string' ? await loadMethod(chosen) : chosen;
  const options = resolveOptions(method, {
    ...settings.options,
    ...(encoder !== undefined && { encoder }),
    ...(effort !== undefined && { effort }),
  });
  const context = createContext(settings);
  const { onWarning, signal } = context;
  signal?.throwIfAborted();

  const { data, strangers } = prepare(examples, method, { ...settings, onWarning });
  const wishes = resolveWishes(
    settings,
    method.hasBoundary ? { ...FIRST_WISHES, aim: null } : FIRST_WISHES,
    data.labels,
  );
  const fitted = await method.fit({ ...data, heldOutTexts }, options, {
    ...context,
    cacheTexts: true,
    encoder: encoder ?? (settings.options?.encoder as string | undefined),
  });
  const engine = await openEngine(method === kernel ? 'kernel' : method, { ...fitted, options }, context);
  try {
    const scorer = engine.scorerOf(fitted.state);
    const score = scorer.score.bind(scorer);
    const inputs = {
      ...fitted,
      method: method.name,
      options,
      data,
      strangers,
      score,
      wishes,
      unknownLabels,
      onWarning,
    };
    const finished = await finishModel(inputs);
    signal?.throwIfAborted();
    return new Model(finished.data, engine);
  } catch (error) {
    await engine.dispose?.();
    throw error;
  }
}

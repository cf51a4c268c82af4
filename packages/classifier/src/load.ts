import { InputError, OodError } from '@ood/core/errors';
import type { Context, Method } from '@ood/models/method';
import type { FoundSlot } from '@ood/runtime';
import { anything, checkOptions } from '@ood/runtime/checks';
import { decodeModel, type Engine, isModelBytes, type ModelBytes, type ModelData } from '@ood/runtime/model';
import { createContext, RUN_RULES, type RunOptions } from './context.ts';
import { Model } from './model.ts';
import { readModelFile } from './model-file.ts';
import { openEngine } from './open-engine.ts';

export interface LoadOptions extends RunOptions {
  /** Methods of your own that the file may have been trained with. */
  methods?: readonly Method[];
}

/**
 * Opens a saved or exported model, from its path or its bytes. It needs no network once its encoder is in the cache.
 * `Intent` and `Slot` are the types that `ood export --types` wrote.
 *
 * @example
 * const prediction = await (await load('intents.ood')).predict('has it shipped yet?');
 */
export async function load<Intent extends string = string, Slot extends FoundSlot = FoundSlot>(
  source: string | ModelBytes,
  options: LoadOptions = {},
): Promise<Model<Intent, Slot>> {
  const file = typeof source === 'string' ? source : undefined;
  if (file === undefined && !isModelBytes(source))
    throw new InputError('load takes the path of a model file, as a string, or its bytes.');
  checkOptions(options, { methods: anything, ...RUN_RULES });
  const context = createContext(options);
  const data = await (file === undefined ? decodeModel(source as ModelBytes) : readModelFile(file));
  const own = options.methods?.find(({ name }) => name === data.method);
  if (own) return new Model(data, await openEngine(own, data, context));
  return new Model(data, await openBuiltIn(data, context, file));
}

/** The file's own check does not know the shapes of the papers' states, so such a model must score a text before it is trusted. */
async function openBuiltIn(data: ModelData, context: Context, file?: string): Promise<Engine> {
  // The registry brings all the papers' code, which opening a model of the default method should not wait for.
  const method =
    data.method === 'kernel'
      ? 'kernel'
      : (await import('./built-in-methods.ts')).METHODS.find(({ name }) => name === data.method);
  if (!method) {
    const remedy =
      'Upgrade ood or, if the method is your own, pass it to load() in "methods", or its module to --method.';
    throw new InputError(`the model's method ${JSON.stringify(data.method)} is not a built-in one. ${remedy}`, {
      file,
    });
  }
  try {
    const engine = await openEngine(method, data, context);
    if (method === 'kernel') return engine;
    const [{ oodScore, classScores = data.labels }] = await engine.scorerOf(data.state).score(['a']);
    if (Number.isFinite(oodScore) && classScores.length === data.labels.length) return engine;
    await engine.dispose?.();
    throw new Error('Its scores do not fit its intents.');
  } catch (cause) {
    if (cause instanceof OodError || context.signal?.aborted || (cause as NodeJS.ErrnoException).syscall) throw cause;
    throw new InputError(`the model file is damaged: its method cannot open it. Train it again.`, { file, cause });
  }
}

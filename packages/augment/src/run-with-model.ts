import { Cache, type StepEach, stepEach } from '@ood/core';
import { type BackendOptions, findModel, type ModelFiles, type Role } from '@ood/models';
import type * as Transformers from '@ood/models/transformers';

export interface ModelOptions extends BackendOptions {
  /** A Hub id, or a folder. */
  model?: string;
}

interface ModelStep<Model, Item, Result>
  extends Pick<StepEach, 'name' | 'version' | 'inputs' | 'shardCharacters' | 'title'> {
  role: Role;
  open(library: typeof Transformers, files: ModelFiles, backend: Transformers.TensorBackend): Promise<Model>;
  run(model: Model, items: Item[]): Promise<Result[]>;
}

/** Runs a pretrained model over the items whose results the cache lacks. With none of those, it is never loaded. */
export async function runWithModel<Model extends { dispose(): void }, Item, Result>(
  { role, open, run, ...step }: ModelStep<Model, Item, Result>,
  items: readonly Item[],
  options: ModelOptions,
): Promise<Result[]> {
  if (items.length === 0) return [];
  const { model: name = role.example, cache = new Cache(), onProgress, signal } = options;
  const files = await findModel(name, role, { cache, onProgress, signal });
  const library = await import('@ood/models/transformers');
  // This is as heavy as training, and so is worth setting TensorFlow up for.
  const backend = await library.startBackend({ ...options, cache, training: true });
  const inputs = [step.inputs, files.record.checksums, backend.name];
  let model: Model | undefined;
  try {
    const keys = items.map((item) => JSON.stringify(item));
    return await stepEach({ ...step, inputs, cache, onProgress, signal }, keys, async (missing) => {
      model ??= await open(library, files, backend);
      return run(
        model,
        missing.map((key) => JSON.parse(key)),
      );
    });
  } finally {
    model?.dispose();
  }
}

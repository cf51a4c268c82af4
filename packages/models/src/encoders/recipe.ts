import type { ModelRecord } from '../pretrained/model-record.ts';

/** Raise it when the graph or the table that we write changes. Stored models must keep their vectors, too. */
const VERSION = 1;

/** All that determines an encoder's vectors, which where it was found does not. */
export function recipeOf({ id, revision, subfolder, ...rest }: ModelRecord): object {
  return { ...rest, version: VERSION };
}

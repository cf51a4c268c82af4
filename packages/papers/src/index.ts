import type { Method } from '@ood/models/method';
import * as registry from './registry.ts';

export { embedding, linearProbe } from './baselines/embedding.ts';
export { join } from './join.ts';
export { withShiftedTexts } from './odist/shifted-texts.ts';
export type { TextModel } from './text-model.ts';

/** The methods of both papers, and their baselines. Each loads tfjs only when it is trained or opened. */
export const PAPER_METHODS: readonly Method[] = Object.values<Method | Method[]>(registry).flat();

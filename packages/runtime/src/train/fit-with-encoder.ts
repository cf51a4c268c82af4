import { InputError } from '@ood/core/errors';
import type { Listeners } from '../checks/check-options.ts';
import type { Example } from '../examples/example.ts';
import { type PrepareOptions, prepare } from '../examples/prepare.ts';
import { fitKernel } from '../kernel/fit-kernel.ts';
import { withDefaults } from '../kernel/kernel-options.ts';
import { wholeScorer } from '../kernel/kernel-scorer.ts';
import { requireKernel } from '../kernel/kernel-state.ts';
import type { Tools } from '../model/engine.ts';
import type { Model } from '../model/model.ts';
import type { ModelData } from '../model/model-data.ts';
import type { Score, Scorer } from '../model/score.ts';
import { scoreTexts } from '../model/score-texts.ts';
import type { Judged } from '../policy/evidence.ts';
import { type AimOptions, resolveWishes, type Wishes } from '../policy/fit-policy.ts';
import { finishModel } from './finish-model.ts';
import type { LoggedText } from './traffic.ts';

export const KERNEL_TRAITS = { name: 'kernel', leavesOneOut: true, usesNegatives: true, findsSlots: true };

export interface FitSettings extends PrepareOptions, AimOptions, Listeners {
  options: Record<string, unknown>;
  /** What holds where the settings are silent. */
  wishes: Wishes;
  log?: readonly LoggedText[];
}

/** The default method's whole fit, with the encoder of a model that is at hand. `score` remembers the texts that it has met. */
export function fitWithEncoderOf(
  lender: Model,
  examples: readonly Example[],
  settings: FitSettings,
): Promise<{ data: ModelData; answers: Judged[]; score: Scorer['score'] }> {
  const stored = requireKernel(lender.data, 'lend its encoder');
  const { data, strangers } = prepare(examples, KERNEL_TRAITS, settings);
  const wishes = resolveWishes(settings, settings.wishes, data.labels);
  const options = withDefaults(settings.options);
  return withToolsOf(lender, settings, async (tools) => {
    const fitted = await fitKernel(data, options, tools, { ...settings, stored });
    const score = remembering(wholeScorer(fitted.state, tools).score);
    const inputs = { ...settings, ...fitted, method: 'kernel', options, data, strangers, score, wishes };
    return { ...(await finishModel(inputs)), score };
  });
}

function remembering(score: Scorer['score']): Scorer['score'] {
  const known = new Map<string, Score>();
  return async (texts) => {
    const fresh = texts.filter((text) => !known.has(text));
    for (const [row, own] of (await scoreTexts({ score }, fresh)).entries()) known.set(fresh[row], own);
    return texts.map((text) => known.get(text) as Score);
  };
}

export function withToolsOf<Result>(
  model: Model,
  listeners: Listeners,
  work: (tools: Tools) => Promise<Result>,
): Promise<Result> {
  const { onProgress, signal } = listeners;
  return model.use(async ({ toolsFor }) => {
    if (!toolsFor) throw new InputError('Only a model of the default method has an encoder to lend.');
    return work(await toolsFor(model.data, { onProgress, signal }));
  });
}

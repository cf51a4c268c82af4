import { InputError } from '@ood/core/errors';
import { checkOptions, LISTENERS, type Listeners } from '../checks/check-options.ts';
import { anything, type Rules, strings, whole } from '../checks/rules.ts';
import type { Example } from '../examples/example.ts';
import type { UnknownLabel } from '../examples/out-of-scope.ts';
import type { PrepareOptions } from '../examples/prepare.ts';
import { isModelBytes, type ModelBytes } from '../file/model-bytes.ts';
import { KERNEL_OPTIONS, type KernelOptions } from '../kernel/kernel-options.ts';
import { Model } from '../model/model.ts';
import { OPEN_RULES, type OpenOptions, open } from '../open.ts';
import { AIM_RULES, type AimOptions, type Wishes } from '../policy/fit-policy.ts';
import { fitWithEncoderOf } from './fit-with-encoder.ts';

/** What training takes wherever it runs. */
export interface TrainSettings extends PrepareOptions, AimOptions, Listeners {}

export const TRAIN_RULES: Rules<TrainSettings> = {
  ...AIM_RULES,
  validation: anything,
  slots: anything,
  unknownLabels: strings,
  newIntents: strings,
  seed: whole(0, 2 ** 32 - 1),
  ...LISTENERS,
};

export const FIRST_WISHES: Wishes = { aim: 'accuracy', margin: 0, strict: [] };

export interface TrainOptions extends TrainSettings, OpenOptions {
  /** Any exported model, which lends its encoder and its dictionary. An opened one shares the encoder's memory too. */
  from: ModelBytes | Model;
  /** The default method's own options. */
  options?: Partial<KernelOptions>;
}

/** The intents among the labels of literal examples, and otherwise any string. */
export type IntentOf<Label extends string> = Exclude<Label, UnknownLabel>;

/**
 * Trains a classifier that can answer "none of these", with no Node, file or network.
 *
 * @example
 * const model = await train(examples, { from: await (await fetch('any.ood')).arrayBuffer() });
 * const again = await open(await model.toBytes());
 */
export async function train<const Label extends string>(
  examples: readonly Example<Label>[],
  settings: TrainOptions,
): Promise<Model<IntentOf<Label>>> {
  checkOptions(settings, { from: anything, options: anything, ...TRAIN_RULES, ...OPEN_RULES });
  const { from, onnx, threads, options = {} } = settings;
  checkOptions<Record<string, unknown>>(
    options,
    Object.fromEntries(Object.entries(KERNEL_OPTIONS).map(([name, { rule }]) => [name, rule])),
  );
  if (!(from instanceof Model || isModelBytes(from)))
    throw new InputError('train needs "from": an exported model, or its bytes, to take the encoder from.');
  const lender = from instanceof Model ? from : await open(from, { onnx, threads });
  try {
    const { encoder, bits } = lender.data.options;
    const fit = { ...settings, options: { encoder, bits, ...options }, wishes: FIRST_WISHES };
    return lender.with((await fitWithEncoderOf(lender, examples, fit)).data) as Model<IntentOf<Label>>;
  } finally {
    if (lender !== from) await lender.dispose();
  }
}

// The default method in Node, which chooses and opens the encoder. The fit itself is in @ood/runtime's fit-kernel.ts.
import { fillerOption, filterOption, sourcesOption } from '@ood/augment/options';
import {
  encoderOptions,
  findEncoder,
  findModel,
  openEncoder,
  packEncoder,
  SENTENCE_ENCODER,
  withTuning,
} from '@ood/models';
import type { Context, Method, OptionsOf, TrainingData } from '@ood/models/method';
import { fitKernel, KERNEL_OPTIONS, KERNEL_TRAITS, type KernelOptions } from '@ood/runtime/steps';
import { z } from 'zod';
import { chooseEncoder } from './choose-encoder.ts';
import { chooseLarger, type LeftOutWith } from './choose-larger.ts';
import { chooseTuning } from './choose-tuning.ts';
import { nodeTools } from './node-tools.ts';
import { openKernel } from './open-kernel.ts';

const sharedOptions = Object.entries(KERNEL_OPTIONS).map(([name, { fallback, rule, description }]) => {
  const schema = z.custom((value) => !rule(value, name), {
    error: ({ input }) => rule(input, name)?.replace(/;.*/, ''),
  });
  return [name, schema.default(fallback).describe(description)] as const;
});

const kernelOptions = {
  ...encoderOptions,
  ...Object.fromEntries(sharedOptions),
  effort: z
    .enum(['normal', 'high'])
    .default('normal')
    .describe('`high` takes a larger encoder, where left-out rows favour it'),
  bits: z
    .literal([8, 32])
    .default(8)
    .describe("The encoder's precision. 32 is slower, and agrees across backends to the last digits"),
  tuning: z
    .union([z.literal('auto'), z.number().min(0).max(1)], { error: 'Expected auto, or a number from 0 to 1' })
    .default('auto')
    .describe('How much of the tuning against near misses the encoder takes: `auto`, or 0 to 1'),
  ...sourcesOption(0),
  ...fillerOption,
  ...filterOption,
};

export type NodeKernelOptions = OptionsOf<typeof kernelOptions> & KernelOptions;

export const kernel: Method = {
  ...KERNEL_TRAITS,
  summary: 'The default: kernel ridge regression and nearest neighbours, on a sentence encoder and n-grams',
  options: kernelOptions,
  fit: (data, options, context) => fitInNode(data, options as unknown as NodeKernelOptions, context),
  async open(state, _options, context) {
    const engine = await openKernel({ state }, context);
    return { ...engine.scorerOf(state), dispose: engine.dispose };
  },
};

export async function fitInNode(
  data: TrainingData,
  options: NodeKernelOptions,
  context: Context,
  leaveAllOut = false,
): ReturnType<typeof fitKernel> {
  const name = await nameEncoder(data, options, context);
  const found = await (options.bits === 8 ? findEncoder(name, context) : findModel(name, SENTENCE_ENCODER, context));
  const files =
    options.tuning === 'auto' ? await chooseTuning(found, data, context) : withTuning(found, options.tuning);
  const encoder = await openEncoder(files, context);
  try {
    // A table is small enough to go into the model, which then needs no cache.
    const packedEncoder = files.record.table ? await packEncoder(files, context) : null;
    const plan = { ...context, stored: { encoder: files.record, packedEncoder }, leaveAllOut };
    return await fitKernel(data, options, await nodeTools(encoder, { ...options }, context), plan);
  } finally {
    await encoder.dispose();
  }
}

/** The encoder that the user named, or else the one for the examples' language; at high effort, perhaps a larger one. */
async function nameEncoder(data: TrainingData, options: NodeKernelOptions, context: Context): Promise<string> {
  const leftOutWith: LeftOutWith = async (encoder) => {
    const trial = { ...options, encoder, effort: 'normal', sources: 0 } as const;
    const examples = { ...data, validation: [], origins: new Map() };
    return (await fitInNode(examples, trial, { ...context, encoder })).leftOut;
  };
  const usual = context.encoder ? options.encoder : await chooseEncoder(data, context);
  return options.effort === 'high' ? chooseLarger(usual, data, context, leftOutWith) : usual;
}

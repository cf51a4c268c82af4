// The default method in Node, which chooses and opens the encoder. The fit itself is in @ood/runtime's fit-kernel.ts.
import { fillerOption, filterOption, sourcesOption } from '@ood/augment/options';
import {
  encoderOptions,
  findEncoder,
  findModel,
  type ModelFiles,
  openEncoder,
  packEncoder,
  SENTENCE_ENCODER,
  withTuning,
} from '@ood/models';
import type { Context, Method, OptionsOf, TrainingData } from '@ood/models/method';
import { fitKernel, KERNEL_OPTIONS, KERNEL_TRAITS, type KernelOptions } from '@ood/runtime/steps';
import { z } from 'zod';
import { chooseEncoder } from './choose-encoder.ts';
import { chooseTuning } from './choose-tuning.ts';
import { type Candidate, tryHarder } from './high-effort.ts';
import { nodeTools } from './node-tools.ts';
import { openKernel } from './open-kernel.ts';
import { tuneOnExamples } from './tune-on-examples.ts';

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
    .describe('`high` tunes the encoder on the examples, or takes a larger one'),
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
  const find = (name: string): Promise<ModelFiles> =>
    options.bits === 8 ? findEncoder(name, context) : findModel(name, SENTENCE_ENCODER, context);
  const found = await find(context.encoder ? options.encoder : await chooseEncoder(data, context));
  const files =
    options.tuning === 'auto' ? await chooseTuning(found, data, context) : withTuning(found, options.tuning);
  let chosen: Candidate = { files, tunedOn: new Int32Array() };
  if (options.effort === 'high') {
    const examples = { ...data, validation: [], origins: new Map() };
    chosen = await tryHarder(chosen, data, context, {
      find,
      tune: (usual) => tuneOnExamples(usual, data, context),
      leftOutWith: async (each) => (await fitWith(each, examples, { ...options, sources: 0 }, context)).leftOut,
    });
  }
  return fitWith(chosen, data, options, context, leaveAllOut);
}

async function fitWith(
  { files, tunedOn }: Candidate,
  data: TrainingData,
  options: NodeKernelOptions,
  context: Context,
  leaveAllOut = false,
): ReturnType<typeof fitKernel> {
  const encoder = await openEncoder(files, context);
  try {
    // A table is small enough to go into the model, which then needs no cache.
    const packedEncoder = files.record.table ? await packEncoder(files, context) : null;
    const plan = { ...context, stored: { encoder: files.record, packedEncoder, tunedOn }, leaveAllOut };
    return await fitKernel(data, options, await nodeTools(encoder, { ...options }, context), plan);
  } finally {
    await encoder.dispose();
  }
}

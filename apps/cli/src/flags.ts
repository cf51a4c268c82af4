import type { LoadOptions, Model, PredictOptions, TrainOptions } from '@ood/classifier';
import { load } from '@ood/classifier/load';
import { BACKEND_CHOICES } from '@ood/engine/choice';
import { USUAL_UNKNOWN_LABELS } from '@ood/runtime/examples';
import { parseAim } from '@ood/runtime/model';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { listeners } from './output.ts';

export type RuntimeFlags = Pick<LoadOptions, 'backend' | 'encoder' | 'threads'>;

export function parseNumber(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError('Expected a number, such as 0.05.');
  return Number(text);
}

export function parseWhole(most: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text) || Number(text) > most)
      throw new InvalidArgumentError(`Expected a whole number from 0 to ${most}.`);
    return Number(text);
  };
}

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const thresholdFlags = (): Option[] => [
  new Option('--false-reject <rate>', 'turn away this share of valid requests').argParser(parseNumber),
  new Option('--margin <gap>', 'reject as ambiguous when the two best scores are closer').argParser(parseNumber),
];

const strictFlag = (): Option =>
  new Option('--strict <intent=rate>', 'a false-reject rate of its own for an intent; repeatable').argParser(
    parseStrict,
  );

export const backendFlag = (): Option =>
  new Option('--backend <name>', 'what to compute on (default: auto)').choices(BACKEND_CHOICES);

const threadsFlag = (): Option =>
  new Option('--threads <count>', 'how many threads compute (default: the cores that the process may use)').argParser(
    parseWhole(1024),
  );

export const forceFlag = (): Option =>
  new Option('--force', "write even over a file of another kind, or over one that holds someone's work");

export const seedFlag = (): Option =>
  new Option('--seed <number>', 'the seed of all that is random (default: 0)').argParser(parseWhole(2 ** 32 - 1));

export const unknownLabelFlag = (): Option =>
  new Option(
    '--unknown-label <label>',
    `a label that means out of scope, beside ${USUAL_UNKNOWN_LABELS.join(', ')}; repeatable`,
  ).argParser(repeatable);

export const newIntentFlag = (): Option =>
  new Option(
    '--new-intent <name>',
    'a label that is an intent as written, though it looks like a slip or like out of scope; repeatable',
  ).argParser(repeatable);

export type AimFlags = Pick<TrainOptions, 'aim' | 'falseReject' | 'margin' | 'strict'>;

/** For the commands that set a model's threshold. `fallback` is the aim where none is given. */
export const aimFlags = (fallback: string): Option[] => [
  new Option(
    '--aim <aim>',
    `what the threshold is for: accuracy (the fewest mistakes), precision=P or falseReject=R (default: ${fallback})`,
  )
    .argParser(parseAim)
    .conflicts('falseReject'),
  ...thresholdFlags(),
  strictFlag(),
];

export const aimOptions = ({ aim, falseReject, margin, strict }: AimFlags): AimFlags => ({
  aim,
  falseReject,
  margin,
  strict,
});

export const trainingFlags = (): Option[] => [
  unknownLabelFlag(),
  newIntentFlag(),
  seedFlag(),
  new Option(
    '--encoder <id|folder>',
    'a sentence encoder, or "static" for a small table that needs no ONNX Runtime (default: Xenova/all-MiniLM-L6-v2, or a multilingual one where the examples need it; for adb and odist, google-bert/bert-base-uncased)',
  ),
  backendFlag(),
  threadsFlag(),
];

/** For the commands that open a saved model. */
export const runtimeFlags = (): Option[] => [
  new Option('--encoder <folder>', "a copy of the model's encoder, where the Hub or its folder is out of reach"),
  backendFlag(),
  threadsFlag(),
];

/** For the commands that answer with one. */
export const modelFlags = (): Option[] => [...thresholdFlags(), ...runtimeFlags()];

export const dialogueFlags = (): Option[] => [
  new Option(
    '--intents <a,b>',
    'answer only these, where faq/* is all that start so; a request for another intent is rejected as excluded; repeatable',
  ).argParser(repeatable),
  new Option('--top <count>', 'the length of the ranking (default: 3)').argParser(parseWhole(1_000_000)),
  strictFlag(),
  new Option('--min-confidence <chance>', 'reject as unsure when the confidence is lower').argParser(parseNumber),
  new Option('--expect <what>', "what the bot has just asked for: confirmation, or a slot's name"),
  new Option(
    '--now <time>',
    'the moment from which "tomorrow" counts, such as 2026-03-12T09:30 (default: the present)',
  ),
];

function parseStrict(pair: string, earlier: PredictOptions['strict']): PredictOptions['strict'] {
  const [, intent, rate] = /^(.+)=([^=]+)$/s.exec(pair) ?? [];
  if (!intent) throw new InvalidArgumentError('Expected an intent and a rate, such as close_account=0.4.');
  return { ...earlier, [intent]: parseNumber(rate) };
}

/** The options of a prediction, and none of a command's other flags. */
export function predictOptions(
  { falseReject, margin, intents, top, strict, minConfidence, expect, now }: PredictOptions,
  model: Model,
): PredictOptions {
  // An intent's name may hold a comma, and is then given by itself.
  const split = (list: string): string[] =>
    model.labels.includes(list) ? [list] : list.split(',').map((name) => name.trim());
  return { falseReject, margin, intents: intents?.flatMap(split), top, strict, minConfidence, expect, now };
}

export function withFlags(command: Command, ...flags: Option[][]): Command {
  for (const flag of flags.flat()) command.addOption(flag);
  return command;
}

export const ownMethodFlag = (): Option =>
  new Option('--method <module>', 'the module that the model was trained with, if the method is your own');

export async function loadModel(file: string, flags: RuntimeFlags & { method?: string }): Promise<Model> {
  const { backend, encoder, threads, method } = flags;
  const methods = method ? [await (await import('@ood/classifier/own-method')).importMethod(method)] : [];
  return load(file, { backend, encoder, threads, methods, ...listeners });
}

import { type LoadOptions, load, type Model, type ReadOptions } from '@ood/classifier';
import { BACKEND_CHOICES } from '@ood/engine';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { listeners } from './output.ts';

export type ColumnFlags = Pick<ReadOptions, 'textColumn' | 'labelColumn' | 'header'>;
export type RuntimeFlags = Pick<LoadOptions, 'backend' | 'encoder'>;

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

const thresholdFlags = (fallback: [rate: string, margin: string]): Option[] => [
  new Option(
    '--false-reject <rate>',
    `the share of valid requests that may be turned away (default: ${fallback[0]})`,
  ).argParser(parseNumber),
  new Option(
    '--margin <gap>',
    `reject as ambiguous when the two best scores are closer (default: ${fallback[1]})`,
  ).argParser(parseNumber),
];
export const backendFlag = (): Option =>
  new Option('--backend <name>', 'what to compute on (default: auto)').choices(BACKEND_CHOICES);

export const seedFlag = (): Option =>
  new Option('--seed <number>', 'the seed of all that is random (default: 0)').argParser(parseWhole(2 ** 32 - 1));

export const unknownLabelFlag = (): Option =>
  new Option(
    '--unknown-label <label>',
    'a label that means out of scope; repeatable (default: out_of_scope, out_of_scope/*, None, oos)',
  ).argParser(repeatable);

export const trainingFlags = (): Option[] => [
  unknownLabelFlag(),
  seedFlag(),
  ...thresholdFlags(["0.1, or the method's own boundary if it has one", '0, which is off']),
  new Option(
    '--encoder <id|folder>',
    'the encoder, as ONNX or safetensors (default: Xenova/all-MiniLM-L6-v2; for adb and odist, google-bert/bert-base-uncased)',
  ),
  backendFlag(),
];

/** For the commands that use a saved model. */
export const modelFlags = (): Option[] => [
  ...thresholdFlags(["the model's", "the model's"]),
  new Option('--encoder <folder>', "a copy of the model's encoder, where the Hub or its folder is out of reach"),
  backendFlag(),
];

export const columnFlags = (): Option[] => [
  new Option('--text-column <name|number>', 'the column that holds the text'),
  new Option('--label-column <name|number>', 'the column that holds the intent'),
  new Option('--no-header', 'the table has no header row; its columns are text, label'),
];

export function withFlags(command: Command, ...flags: Option[][]): Command {
  for (const flag of flags.flat()) command.addOption(flag);
  return command;
}

export function readOptions({ textColumn, labelColumn, header }: ColumnFlags, purpose: 'train' | 'test'): ReadOptions {
  return { textColumn, labelColumn, header, purpose, onWarning: listeners.onWarning };
}

export function loadModel(file: string, { backend, encoder }: RuntimeFlags): Promise<Model> {
  return load(file, { backend, encoder, ...listeners });
}

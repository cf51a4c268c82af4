import type { ReadOptions } from '@ood/data';
import { Option } from 'commander';
import { listeners } from './output.ts';

export type ColumnFlags = Pick<ReadOptions, 'textColumn' | 'labelColumn' | 'header' | 'language'>;

export const columnFlags = (): Option[] => [
  new Option('--text-column <name|number>', 'the column that holds the text'),
  new Option('--label-column <name|number>', 'the column that holds the intent'),
  new Option('--no-header', 'the table has no header row; its columns are text, label'),
  new Option('--language <code>', 'which to read, where an export has several languages'),
];

export function readOptions(
  flags: ColumnFlags & { unknownLabel?: readonly string[] },
  purpose: 'train' | 'test',
): ReadOptions {
  const { textColumn, labelColumn, header, language, unknownLabel: unknownLabels } = flags;
  return { textColumn, labelColumn, header, language, unknownLabels, purpose, onWarning: listeners.onWarning };
}

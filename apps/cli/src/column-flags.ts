import type { ReadOptions } from '@ood/data';
import { Option } from 'commander';
import { listeners } from './output.ts';

export type ColumnFlags = Pick<
  ReadOptions,
  'textColumn' | 'labelColumn' | 'header' | 'language' | 'blankLabel' | 'format'
>;

export const columnFlags = (): Option[] => [
  new Option('--text-column <name|number>', 'the column that holds the text; in JSON, also a path such as data.text'),
  new Option('--label-column <name|number>', 'the column that holds the intent'),
  new Option('--blank-label <label>', 'the label of rows that have none, such as out_of_scope'),
  new Option(
    '--format <name>',
    'the format of the files, such as csv, jsonl or lines (default: told by their content)',
  ),
  new Option('--no-header', 'the table has no header row; its columns are text, label'),
  new Option('--language <code>', 'which to read, where an export has several languages'),
];

export function readOptions(
  flags: ColumnFlags & { unknownLabel?: readonly string[] },
  purpose: 'train' | 'test',
): ReadOptions {
  const { textColumn, labelColumn, blankLabel, format, header, language, unknownLabel: unknownLabels } = flags;
  return {
    textColumn,
    labelColumn,
    blankLabel,
    format,
    header,
    language,
    unknownLabels,
    purpose,
    onWarning: listeners.onWarning,
  };
}

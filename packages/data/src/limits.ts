import type { InputError } from '@ood/core/errors';
import { problem } from './messages.ts';
import type { Line } from './row.ts';

/** Of a file that is held in memory. */
export const MAX_FILE_MB = 256;
/** Of YAML, Markdown and .lu. Lower, because a parsed document can take a hundred times the memory of its text. */
export const MAX_MARKUP_MB = 16;
/** Of a zip or a workbook, both packed and unpacked. */
export const MAX_ZIP_MB = 64;
export const MAX_ZIP_FILES = 30_000;
/** Of all the files of one call. */
export const MAX_ROWS = 500_000;
/** As many as training takes, where the caller says that they are for that. */
export const MAX_TRAINING_ROWS = 250_000;
/** Of a file of examples, empty ones included. */
export const MAX_LINES = 3_000_000;
/** Of a JSON document or a sheet. */
export const MAX_VALUES = 3_000_000;
/** Of one part of a workbook. A row of two cells has ten. */
export const MAX_XML_TAGS = 4_000_000;
/** Keys, values, marks and runs of spaces. A block of examples is one. */
export const MAX_YAML_TOKENS = 700_000;
/** Of one row of a table or one line of JSON Lines, in characters. */
export const MAX_ROW_LENGTH = 10_000_000;
/** Where `readTexts` cuts a text, in characters. */
export const MAX_READ_LENGTH = 100_000;

/** Several files would not do where the limit on examples comes first, since that one is of them all. */
export const USE_A_PART = 'Use a part of it.';
export const SPLIT_IT = 'Split it into several files.';

export function pastLimit(
  place: { file: string },
  line: Line | undefined,
  limit: number,
  unit: string,
  advice: string = USE_A_PART,
): InputError {
  return problem(place, line, `more than the limit of ${limit.toLocaleString('en')} ${unit}. ${advice}`);
}

/** Of a file that is read piece by piece. Examples are all kept, whereas texts pass through. */
export function streamedMb({ labelled }: { labelled: boolean }): number {
  return labelled ? MAX_FILE_MB : Number.POSITIVE_INFINITY;
}

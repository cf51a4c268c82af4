import { InputError } from '@ood/core/errors';
import { readPlacedExamples } from '@ood/data/placed-examples';
import type { LanguageModel } from '@ood/llm';
import { plainText } from '@ood/report';
import { writeExamples } from '@ood/review/teacher';
import { OUT_OF_SCOPE, readLabels } from '@ood/runtime/examples';
import { Option } from 'commander';
import { type ColumnFlags, readOptions } from '../column-flags.ts';
import { parseWhole } from '../flags.ts';
import { callOptions, type LlmFlags, llmFlags } from '../llm-flags.ts';
import { listeners, log, print } from '../output.ts';
import { tableOutput } from '../table-output.ts';

export interface WritingFlags extends ColumnFlags, LlmFlags {
  force?: boolean;
  out: string;
  unknownLabel?: string[];
  newIntent?: string[];
  count?: number;
  nearMisses?: number;
}

const COLUMNS = ['text', 'label', 'origin', 'by', 'near'];

export const writingFlags = (): Option[] => [
  ...llmFlags('write examples and near misses').map((flag) => flag.conflicts(['kind', 'sources', 'filler', 'filter'])),
  new Option('--count <number>', 'with --llm, the examples for each intent (default: 10)').argParser(parseWhole(50)),
  new Option('--near-misses <number>', 'with --llm, the near misses for each intent (default: 3)').argParser(
    parseWhole(50),
  ),
];

export function refuseWritingFlags({ count, nearMisses }: WritingFlags): void {
  if (count !== undefined || nearMisses !== undefined) throw new InputError('--count and --near-misses need --llm.');
}

export async function runWritten(files: string[], llm: LanguageModel, flags: WritingFlags): Promise<void> {
  const { out, count, nearMisses, unknownLabel: unknownLabels, newIntent: newIntents } = flags;
  const write = await tableOutput(out, COLUMNS, { inputs: files, force: flags.force });
  const examples = readLabels(await readPlacedExamples(files, readOptions(flags, 'train')), {
    ...{ among: 'examples', unknownLabels, newIntents },
    ...listeners,
  });
  const { written, failure } = await writeExamples(examples, llm, { count, nearMisses, ...callOptions(flags) });
  if (failure) throw failure;
  await write([...examples, ...written]);
  const misses = written.filter(({ label }) => label === OUT_OF_SCOPE).length;
  await print(
    `Wrote ${plainText(out)}: your ${examples.length} examples, ${written.length - misses} written ones, and ${misses} near misses.`,
  );
  log.say('Delete the rows that are wrong, and keep the column "origin", which marks them as written.');
}

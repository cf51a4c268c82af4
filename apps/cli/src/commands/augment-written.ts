import { InputError } from '@ood/core/errors';
import { readPlacedExamples } from '@ood/data/placed-examples';
import type { LanguageModel } from '@ood/llm';
import { plainText } from '@ood/report';
import { readDescribed } from '@ood/review/project';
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
  const project = files.length === 1 ? await readDescribed(files[0], listeners.onWarning) : undefined;
  const reading = { among: 'examples', unknownLabels, newIntents, ...listeners } as const;
  const examples =
    project?.examples ?? readLabels(await readPlacedExamples(files, readOptions(flags, 'train')), reading);
  const options = { count, nearMisses, descriptions: project?.descriptions, ...callOptions(flags) };
  const { written, failure } = await writeExamples(examples, llm, options);
  if (failure) throw failure;
  // A project goes on reading its own examples where they are.
  await write(project ? written : [...examples, ...written]);
  const misses = written.filter(({ label }) => label === OUT_OF_SCOPE).length;
  const yours = project ? '' : `your ${examples.length} examples, `;
  await print(
    `Wrote ${plainText(out)}: ${yours}${written.length - misses} written examples and ${misses} near misses.`,
  );
  const next = project ? ' Then list the file under "examples".' : '';
  log.say(`Delete the rows that are wrong, and keep the column "origin", which marks them as written.${next}`);
}

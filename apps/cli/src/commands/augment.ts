import { AUGMENT_KINDS, type AugmentOptions, augment } from '@ood/augment';
import { DEFAULT_SOURCES } from '@ood/augment/options';
import { readPlacedExamples } from '@ood/data/placed-examples';
import { plainText } from '@ood/report';
import { OUT_OF_SCOPE, readLabels } from '@ood/runtime/examples';
import { type Command, Option } from 'commander';
import { columnFlags, readOptions } from '../column-flags.ts';
import { backendFlag, forceFlag, newIntentFlag, parseWhole, seedFlag, unknownLabelFlag, withFlags } from '../flags.ts';
import { openLlm } from '../llm-flags.ts';
import { listeners, print } from '../output.ts';
import { tableOutput } from '../table-output.ts';
import { refuseWritingFlags, runWritten, type WritingFlags, writingFlags } from './augment-written.ts';

interface Flags
  extends WritingFlags,
    Pick<AugmentOptions, 'kind' | 'sources' | 'filler' | 'filter' | 'seed' | 'backend'> {}

const COLUMNS = ['text', 'label', 'source', 'span', 'start', 'end', 'contradiction'];

export function add(program: Command): void {
  const command = program
    .command('augment')
    .description('add made-up out-of-scope examples to a file of examples, or have a language model write examples')
    .argument('<files...>', 'as for "ood train"')
    .requiredOption('--out <file>', 'where to write the table, as CSV or TSV')
    .addOption(new Option('--kind <name>', 'how to shift a sentence (default: span-replace)').choices(AUGMENT_KINDS))
    .option(
      '--sources <number|all>',
      `how many examples of each intent to start from (default: ${DEFAULT_SOURCES})`,
      (text) => (text === 'all' ? text : parseWhole(1_000_000)(text)),
    )
    .option('--filler <id|folder>', 'the BART model that fills masks (default: facebook/bart-base)')
    .option(
      '--filter <id|folder|none>',
      'the model that looks for contradictions (default: cross-encoder/nli-MiniLM2-L6-H768)',
    );
  withFlags(
    command,
    [forceFlag(), unknownLabelFlag(), newIntentFlag(), seedFlag(), backendFlag()],
    writingFlags(),
    columnFlags(),
  ).action(run);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const llm = openLlm(flags);
  if (llm) return runWritten(files, llm, flags);
  refuseWritingFlags(flags);
  const {
    out,
    kind,
    sources,
    filler,
    filter,
    seed,
    backend,
    unknownLabel: unknownLabels,
    newIntent: newIntents,
  } = flags;
  const write = await tableOutput(out, COLUMNS, { inputs: files, force: flags.force });

  const examples = readLabels(await readPlacedExamples(files, readOptions(flags, 'train')), {
    among: 'examples',
    unknownLabels,
    newIntents,
    ...listeners,
  });
  const known = examples.filter(({ label }) => label !== OUT_OF_SCOPE);
  const shifted = await augment(known, { kind, sources, filler, filter, seed, backend, ...listeners });
  const rows = shifted.map(({ text, source, span, contradiction }) => ({
    text,
    label: OUT_OF_SCOPE,
    source,
    span: span && source.slice(span.start, span.end),
    ...span,
    contradiction: contradiction?.toFixed(4),
  }));
  await write([...examples, ...rows]);
  const from = new Set(shifted.map(({ source }) => source)).size;
  await print(
    `Wrote ${plainText(out)}: your ${examples.length} examples, and ${rows.length} sentences shifted from ${from} of them, labelled ${OUT_OF_SCOPE}.`,
  );
}

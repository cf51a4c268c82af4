import { OodError } from '@ood/core/errors';
import { readPlacedExamples } from '@ood/data/placed-examples';
import { formatTable, percent, plainJson } from '@ood/report';
import { type Change, type Comparison, compare } from '@ood/review';
import { type Command, Option } from 'commander';
import { type ColumnFlags, columnFlags, readOptions } from '../column-flags.ts';
import { loadModel, type RuntimeFlags, runtimeFlags, unknownLabelFlag, withFlags } from '../flags.ts';
import { listeners, points, print } from '../output.ts';

interface Flags extends ColumnFlags, RuntimeFlags {
  json?: boolean;
  require?: 'not-worse';
  unknownLabel?: string[];
}

const SHOWN = { rows: 15, characters: 70 };
const FIGURES = {
  accuracy: 'Accuracy',
  falseReject: 'Valid requests turned away',
  recallOpen: 'Out-of-scope requests caught',
  auroc: 'AUROC',
} as const;
const VERDICTS = {
  better: 'The new model is better, by more than chance',
  worse: 'The new model is worse, by more than chance',
  unclear: 'The difference could be chance',
};

export function add(program: Command): void {
  const command = program
    .command('compare')
    .description('say what a new model fixes and breaks, and whether the difference is more than chance')
    .argument('<old>')
    .argument('<new>')
    .argument('<file>', 'labelled requests that neither was trained on')
    .option('--json', 'print the comparison with every changed text')
    .addOption(
      new Option('--require <verdict>', 'exit with 1 if the new model is worse, by more than chance').choices([
        'not-worse',
      ]),
    );
  withFlags(command, [unknownLabelFlag()], runtimeFlags(), columnFlags()).action(run);
}

async function run(oldFile: string, newFile: string, file: string, flags: Flags): Promise<void> {
  const examples = await readPlacedExamples(file, readOptions(flags, 'test'));
  const comparison = await compare(await loadModel(oldFile, flags), await loadModel(newFile, flags), examples, {
    ...listeners,
    unknownLabels: flags.unknownLabel,
  });
  await print(flags.json ? plainJson(comparison, 2) : describe(comparison));
  if (flags.require && comparison.verdict === 'worse')
    throw new OodError('The new model is worse, by more than chance.');
}

const named = (label: string | null): string => label ?? '(out of scope)';

function describe({ rows, before, after, difference, pValue, verdict, intents, fixed, broken }: Comparison): string {
  const figures = (Object.keys(FIGURES) as (keyof typeof FIGURES)[]).flatMap((name) => {
    const [old, fresh] = [before[name], after[name]];
    return old === null || fresh === null ? [] : [[FIGURES[name], percent(old), percent(fresh)]];
  });
  const interval = `${points(difference.accuracy)} points (95% interval: ${points(difference.low)} to ${points(difference.high)})`;
  const summary =
    intents.length === 0
      ? `The two models are right and wrong on the same texts, of ${rows}.`
      : `${VERDICTS[verdict]} (p ${pValue < 0.001 ? '< 0.001' : `= ${pValue.toFixed(3)}`}).\nOf ${rows} texts it fixes ${fixed.length} and breaks ${broken.length}: ${interval}.`;
  const byIntent = intents.map((own) => [named(own.label), ...[own.rows, own.fixed, own.broken].map(String)]);
  return [
    summary,
    table(['Figure', 'Old', 'New'], figures, 'right'),
    table(['Intent', 'Texts', 'Fixed', 'Broken'], byIntent, 'right'),
    table(
      ['Broken', 'Should be', 'Now'],
      broken.map((change) => cells(change, change.after)),
      'left',
    ),
    table(
      ['Fixed', 'Now', 'Was'],
      fixed.map((change) => cells(change, change.before)),
      'left',
    ),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function cells({ text, truth }: Change, wrong: string | null): string[] {
  return [
    text.length > SHOWN.characters ? `${text.slice(0, SHOWN.characters)}…` : text,
    named(truth),
    wrong ?? '(rejected)',
  ];
}

function table(header: string[], rows: string[][], align: 'left' | 'right'): string {
  if (rows.length === 0) return '';
  const shown = formatTable({
    header,
    rows: rows.slice(0, SHOWN.rows),
    align: header.map((_, column) => (column === 0 ? 'left' : align)),
  });
  return rows.length > SHOWN.rows ? `${shown}\nAnd ${rows.length - SHOWN.rows} more: see --json.` : shown;
}

import { basename } from 'node:path';
import { type Evaluation, load, type Model, type PredictOptions } from '@ood/classifier';
import { readPlacedExamples } from '@ood/data/placed-examples';
import { formatTable, percent, plainJson } from '@ood/report';
import { claimOutput } from '@ood/review/outputs';
import { checkMeasurable, describeVerdict, judge, parseRequirement, type Requirement } from '@ood/review/requirements';
import { meansOutOfScope } from '@ood/runtime/examples';
import type { Command } from 'commander';
import { type ColumnFlags, columnFlags, readOptions } from '../column-flags.ts';
import {
  dialogueFlags,
  forceFlag,
  loadModel,
  modelFlags,
  ownMethodFlag,
  predictOptions,
  type RuntimeFlags,
  unknownLabelFlag,
  withFlags,
} from '../flags.ts';
import { log, print } from '../output.ts';
import { findRejectingRates } from './eval-rates.ts';
import { describeSavings, findSavings } from './eval-savings.ts';

interface Flags extends ColumnFlags, RuntimeFlags, PredictOptions {
  force?: boolean;
  unknownLabel?: string[];
  json?: boolean;
  report?: string;
  require?: Requirement[];
}

/** `lackedLabel` is a row's own label, where that is no intent of the model and does not say "out of scope". */
type Row = Evaluation['rows'][number] & { lackedLabel?: string };
type Findings = Omit<Evaluation, 'rows' | 'mistakes'> & { rows: Row[]; mistakes: Row[] };

const MISTAKES_SHOWN = 15;
const MEANINGS: [keyof Evaluation['metrics'], string][] = [
  ['accuracy', 'Right answers, "none of these" included (accuracy)'],
  ['falseReject', 'Valid requests turned away (false rejects)'],
  ['recallOpen', 'Out-of-scope requests caught (open recall)'],
  ['precisionOpen', 'Rejections that were right (open precision)'],
  ['f1Present', 'Mean F1 of the intents that have rows'],
  ['f1Open', 'F1 of "none of these"'],
  ['auroc', 'AUROC'],
  ['fpr95', 'False rejects to catch 95% (FPR95)'],
  ['auprOod', 'AUPR, out of scope'],
];

export function add(program: Command): void {
  const command = program
    .command('eval')
    .description('measure a model on labelled texts; a label that it does not know means out of scope')
    .argument('<model>')
    .argument('<file>')
    .option('--json', 'print the figures, the mistakes and every row as JSON')
    .option(
      '--require <condition>',
      "exit with 1 unless it holds, such as 'accuracy>=0.8'; repeatable",
      (text, earlier: Requirement[] = []) => [...earlier, parseRequirement(text)],
    )
    .option('--report <file.html>', 'also write a self-contained page');
  withFlags(
    command,
    [ownMethodFlag(), forceFlag(), unknownLabelFlag()],
    modelFlags(),
    dialogueFlags(),
    columnFlags(),
  ).action(run);
}

async function run(modelFile: string, file: string, flags: Flags): Promise<void> {
  const { report, force } = flags;
  const output =
    report === undefined ? undefined : await claimOutput(report, 'page', { inputs: [modelFile, file], force });
  const examples = await readPlacedExamples(file, readOptions(flags, 'test'));
  const model = await loadModel(modelFile, flags);
  const { require: requirements = [] } = flags;
  const known = new Set(model.labels);
  checkMeasurable(requirements, {
    intents: !model.labelFree,
    inScope: examples.some(({ label }) => known.has(label)),
    outOfScope: examples.some(({ label }) => !known.has(label)),
  });
  const evaluation: Findings = await model.evaluate(examples, {
    ...predictOptions(flags, model),
    unknownLabels: flags.unknownLabel,
  });
  // The mistakes are among these rows.
  for (const [index, row] of evaluation.rows.entries()) {
    const { label } = examples[index];
    if (row.truth === null && !meansOutOfScope(label, [...model.unknownLabels, ...(flags.unknownLabel ?? [])]))
      row.lackedLabel = label;
  }
  const verdicts = requirements.map((requirement) => judge(requirement, evaluation.metrics));
  const handOff = await findSavings(model, evaluation.rows, predictOptions(flags, model));
  await print(
    flags.json
      ? plainJson({ ...evaluation, handOff, requirements: verdicts })
      : describe(evaluation) + describeSavings(handOff),
  );
  if (output) {
    const { evaluationPage } = await import('@ood/report/pages');
    const page = evaluationPage({
      title: `${basename(modelFile)} on ${basename(file)}`,
      method: model.method,
      labels: model.labelFree ? [] : model.labels,
      falseReject: flags.falseReject ?? model.falseReject,
      rows: await withRejectingRates(evaluation.rows, modelFile, model, flags),
    });
    await output.write(page);
    log.say(`Wrote ${report}.`);
  }
  for (const verdict of verdicts) log.say(describeVerdict(verdict));
  if (verdicts.some(({ met }) => !met)) process.exitCode = 1;
}

async function withRejectingRates(rows: Row[], modelFile: string, model: Model, flags: Flags): Promise<Row[]> {
  if (rows.every(({ familiarity }) => familiarity === null)) return rows;
  const { tradeOffRates } = await import('@ood/report/pages');
  const { backend, encoder, threads, falseReject = model.falseReject } = flags;
  // The user did not ask for these rates, and needs no warning about them.
  const quiet = await load(modelFile, { backend, encoder, threads, onWarning() {} });
  const rates = await findRejectingRates(quiet, rows, tradeOffRates(falseReject), predictOptions(flags, model));
  await quiet.dispose();
  return rows.map((row, index) => ({ ...row, rejectedFrom: rates[index] }));
}

function weakestFirst(headings: string[], figures: Evaluation['intents']): string {
  const rows = figures
    .toSorted((a, b) => a.f1 - b.f1)
    .map(({ label, support, precision, recall, f1 }) => [
      label,
      String(support),
      ...[precision, recall, f1].map(percent),
    ]);
  return formatTable({
    header: [...headings, 'Precision', 'Recall', 'F1'],
    rows,
    align: ['left', 'right', 'right', 'right', 'right'],
  });
}

function describe({ inScope, outOfScope, metrics, intents, slots, slotF1, mistakes }: Findings): string {
  const figures = MEANINGS.flatMap(([name, meaning]) =>
    metrics[name] === null ? [] : [[meaning, percent(metrics[name])]],
  );
  const parts = [
    `${inScope} rows in scope, ${outOfScope} out of scope`,
    formatTable({ header: ['Figure', 'Value'], rows: figures, align: ['left', 'right'] }),
  ];
  const present = intents.filter(({ support }) => support > 0);
  if (present.length > 0) parts.push('Intents, the weakest first', weakestFirst(['Intent', 'Rows'], present));
  if (slotF1 !== null)
    parts.push(`Slots, the weakest first; the F1 of all is ${percent(slotF1)}`, weakestFirst(['Slot', 'Marks'], slots));
  if (mistakes.length > 0) {
    const rows = mistakes
      .slice(0, MISTAKES_SHOWN)
      .map(({ text, truth, lackedLabel, label, reason, familiarity }) => [
        text.length > 70 ? `${text.slice(0, 70).toWellFormed()}…` : text,
        truth ?? (lackedLabel === undefined ? '(out of scope)' : `${lackedLabel} (not in the model)`),
        label ?? `(${reason})`,
        familiarity?.toFixed(3) ?? '',
      ]);
    const header = ['Text', 'Should be', 'Answer', 'Familiarity'];
    parts.push(
      `The worst ${rows.length} of ${mistakes.length} mistakes${rows.length < mistakes.length ? '; --report and --json have them all' : ''}`,
      formatTable({ header, rows, align: ['left', 'left', 'left', 'right'] }),
    );
  }
  return parts.join('\n\n');
}

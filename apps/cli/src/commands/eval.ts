import { basename } from 'node:path';
import { type Evaluation, readExamples, type Thresholds } from '@ood/classifier';
import { formatTable } from '@ood/report';
import type { Command } from 'commander';
import {
  type ColumnFlags,
  columnFlags,
  loadModel,
  modelFlags,
  type RuntimeFlags,
  readOptions,
  withFlags,
} from '../flags.ts';
import { checkOutputPath, log, percent, print, writeOutput } from '../output.ts';

interface Flags extends ColumnFlags, RuntimeFlags, Partial<Thresholds> {
  json?: boolean;
  report?: string;
}

const MISTAKES_SHOWN = 15;
const MEANINGS: [keyof Evaluation['metrics'], string][] = [
  ['accuracy', 'Right answers, "none of these" included (accuracy)'],
  ['falseReject', 'Valid requests turned away (false rejects)'],
  ['recallOpen', 'Out-of-scope requests caught (open recall)'],
  ['precisionOpen', 'Rejections that were right (open precision)'],
  ['f1Known', 'Mean F1 of the intents'],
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
    .option('--json', 'print the figures as JSON')
    .option('--report <file.html>', 'also write a self-contained page');
  withFlags(command, modelFlags(), columnFlags()).action(run);
}

async function run(modelFile: string, file: string, flags: Flags): Promise<void> {
  if (flags.report !== undefined) checkOutputPath(flags.report, [modelFile, file]);
  const examples = await readExamples(file, readOptions(flags, 'test'));
  const model = await loadModel(modelFile, flags);
  const { rows, ...evaluation } = await model.evaluate(examples, flags);
  const summary = { ...evaluation, mistakes: evaluation.mistakes.slice(0, MISTAKES_SHOWN) };
  await print(flags.json ? JSON.stringify(summary) : describe(summary, evaluation.mistakes.length));
  if (flags.report === undefined) return;

  const { evaluationPage } = await import('@ood/report/pages');
  const page = evaluationPage({
    title: `${basename(modelFile)} on ${basename(file)}`,
    method: model.method,
    labels: model.labelFree ? [] : model.labels,
    falseReject: flags.falseReject ?? model.falseReject,
    rows,
  });
  await writeOutput(flags.report, page);
  log.say(`Wrote ${flags.report}.`);
}

function describe(
  { inScope, outOfScope, metrics, intents, mistakes }: Omit<Evaluation, 'rows'>,
  wrong: number,
): string {
  const figures = MEANINGS.flatMap(([name, meaning]) =>
    metrics[name] === null ? [] : [[meaning, percent(metrics[name])]],
  );
  const parts = [
    `${inScope} rows in scope, ${outOfScope} out of scope`,
    formatTable({ header: ['Figure', 'Value'], rows: figures, align: ['left', 'right'] }),
  ];
  const present = intents.filter(({ support }) => support > 0).sort((a, b) => a.f1 - b.f1);
  if (present.length > 0) {
    const header = ['Intent', 'Rows', 'Precision', 'Recall', 'F1'];
    const rows = present.map(({ label, support, precision, recall, f1 }) => [
      label,
      String(support),
      ...[precision, recall, f1].map(percent),
    ]);
    parts.push(
      'Intents, the weakest first',
      formatTable({ header, rows, align: ['left', 'right', 'right', 'right', 'right'] }),
    );
  }
  if (mistakes.length > 0) {
    const rows = mistakes.map(({ text, truth, label, reason, familiarity }) => [
      text.length > 70 ? `${text.slice(0, 70).toWellFormed()}…` : text,
      truth ?? '(out of scope)',
      label ?? `(${reason})`,
      familiarity?.toFixed(3) ?? '',
    ]);
    const header = ['Text', 'Should be', 'Answer', 'Familiarity'];
    parts.push(
      `The worst ${mistakes.length} of ${wrong} mistakes`,
      formatTable({ header, rows, align: ['left', 'left', 'left', 'right'] }),
    );
  }
  return parts.join('\n\n');
}

import { type Calibration, InputError } from '@ood/classifier';
import { readPlacedExamples } from '@ood/data/placed-examples';
import { formatTable, percent, plainText } from '@ood/report';
import { claimOutput } from '@ood/review/outputs';
import type { Command } from 'commander';
import { type ColumnFlags, columnFlags, readOptions } from '../column-flags.ts';
import {
  type AimFlags,
  aimFlags,
  aimOptions,
  forceFlag,
  loadModel,
  ownMethodFlag,
  type RuntimeFlags,
  runtimeFlags,
  unknownLabelFlag,
  withFlags,
} from '../flags.ts';
import { print, sayKept } from '../output.ts';
import { thresholdText } from '../threshold-text.ts';

interface Flags extends ColumnFlags, RuntimeFlags, AimFlags {
  unknownLabel?: string[];
  force?: boolean;
  out?: string;
}

export function add(program: Command): void {
  const command = program
    .command('calibrate')
    .description("set a model's threshold and confidence from labelled real traffic")
    .argument('<model>')
    .argument('<file>', 'requests that were not trained on; a label that the model does not know means out of scope')
    .option('--out <model>', 'where to write the model (default: over the old one, which is kept beside it)');
  withFlags(
    command,
    [ownMethodFlag(), forceFlag(), unknownLabelFlag()],
    aimFlags("the model's"),
    runtimeFlags(),
    columnFlags(),
  ).action(run);
}

async function run(modelFile: string, file: string, flags: Flags): Promise<void> {
  const { out = modelFile, unknownLabel: unknownLabels } = flags;
  const output = await claimOutput(out, 'model', { revises: modelFile, inputs: [file], force: flags.force });
  const examples = await readPlacedExamples(file, readOptions(flags, 'test'));
  const result = await (await loadModel(modelFile, flags)).calibrate(examples, { ...aimOptions(flags), unknownLabels });
  const { model, inScope } = result;
  const { leastCalibration } = model.data.policy;
  // Fewer would put a worse threshold in place of the model's own.
  if (flags.out === undefined && inScope < leastCalibration) {
    throw new InputError(
      `too few valid requests: calibrating needs ${leastCalibration} and has ${inScope}, so the model is left as it was. Give --out to write one anyway.`,
      { file },
    );
  }
  const { earlier } = await output.write(await model.toBytes());
  await print(`Wrote ${plainText(out)}, ${describe(result)}`);
  sayKept(earlier);
}

function describe({ model, inScope, outOfScope, rejected, outcome, trade }: Calibration): string {
  const change = (name: string, before: number | null, after: number | null): string[] =>
    before === null || after === null ? [] : [`${name}: ${percent(before)} before, ${percent(after)} now.`];
  const lines = [
    `calibrated on ${inScope} valid requests and ${outOfScope} out of scope.`,
    ...thresholdText(model),
    ...change('Valid requests turned away', rejected.before.inScope, rejected.after.inScope),
    ...change(`Out-of-scope requests caught, of ${outOfScope}`, rejected.before.outOfScope, rejected.after.outOfScope),
    ...change('Right answers, "none of these" included (accuracy)', outcome.before.accuracy, outcome.after.accuracy),
    ...change('Right among the intents named (precision)', outcome.before.precision, outcome.after.precision),
  ];
  if (trade.length === 0) return lines.join('\n');
  const header = ['--false-reject', 'Valid turned away', 'Out of scope caught', 'Accuracy', 'Precision'];
  const rows = trade.map(({ falseReject, turnedAway, caught, accuracy, precision }) => [
    String(falseReject),
    ...[turnedAway, caught, accuracy, precision].map((share) => (share === null ? '' : percent(share))),
  ]);
  const table = formatTable({ header, rows, align: header.map(() => 'right') });
  return [lines.join('\n'), 'The trade at other rates, on these rows', table].join('\n\n');
}

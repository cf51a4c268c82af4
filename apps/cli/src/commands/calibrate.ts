import { type CalibrateOptions, type Calibration, InputError, readExamples, type Thresholds } from '@ood/classifier';
import { formatTable, plainText } from '@ood/report';
import { claimOutput } from '@ood/review/outputs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type ColumnFlags, columnFlags, readOptions } from '../column-flags.ts';
import { forceFlag, loadModel, modelFlags, ownMethodFlag, type RuntimeFlags, withFlags } from '../flags.ts';
import { log, percent, print, sayKept } from '../output.ts';

interface Flags extends ColumnFlags, RuntimeFlags, Partial<Thresholds>, Pick<CalibrateOptions, 'aim'> {
  force?: boolean;
  out?: string;
}

export function add(program: Command): void {
  const aim = new Option(
    '--aim <aim>',
    'choose the rate: "accuracy" for the most right answers, or such as "precision=0.95" for that share of right ones among those given',
  );
  const command = program
    .command('calibrate')
    .description("set a model's threshold and confidence from labelled real traffic")
    .argument('<model>')
    .argument('<file>', 'requests that were not trained on; a label that the model does not know means out of scope')
    .addOption(aim.argParser(parseAim).conflicts('falseReject'))
    .option('--out <model>', 'where to write the model (default: over the old one, which is kept beside it)');
  withFlags(command, [ownMethodFlag()], [forceFlag()], modelFlags(), columnFlags()).action(run);
}

function parseAim(text: string): Flags['aim'] {
  if (text === 'accuracy') return text;
  const precision = Number(/^precision=(.+)$/.exec(text)?.[1]);
  if (precision > 0 && precision <= 1) return { precision };
  throw new InvalidArgumentError('Expected accuracy, or a precision above 0 and at most 1, such as precision=0.95.');
}

async function run(modelFile: string, file: string, flags: Flags): Promise<void> {
  const { out = modelFile, falseReject, margin, aim } = flags;
  const output = await claimOutput(out, 'model', { revises: modelFile, inputs: [file], force: flags.force });
  const examples = await readExamples(file, readOptions(flags, 'test'));
  const result = await (await loadModel(modelFile, flags)).calibrate(examples, { falseReject, margin, aim });
  const { model, interval, outcome } = result;
  if (flags.out === undefined && interval.high === 0 && (model.falseReject as number) > 0) {
    throw new InputError(
      'too few valid requests to calibrate on, so the model is left as it was. Give --out to write one anyway.',
      { file },
    );
  }
  const { earlier } = await output.write(await model.toBytes());
  await print(`Wrote ${plainText(out)}, ${describe(result)}`);
  sayKept(earlier);
  if (aim === undefined && outcome.after.accuracy < outcome.before.accuracy) {
    const [before, after] = [outcome.before.accuracy, outcome.after.accuracy].map(percent);
    log.say(
      `Keeping this rate takes accuracy from ${before} to ${after}. For the most right answers, run it again with --aim accuracy.`,
    );
  }
}

function describe({ model, inScope, outOfScope, interval, rejected, outcome, trade }: Calibration): string {
  const change = (name: string, before: number | null, after: number | null): string[] =>
    before === null || after === null ? [] : [`${name}: ${percent(before)} before, ${percent(after)} now.`];
  const lines = [
    `calibrated on ${inScope} valid requests for a false-reject rate of ${percent(model.falseReject as number)}.`,
    `With ${inScope} rows, the true rate on traffic like this is between ${percent(interval.low)} and ${percent(interval.high)} (95% confidence).`,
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

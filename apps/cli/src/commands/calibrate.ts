import { InputError, readExamples, type Thresholds } from '@ood/classifier';
import { plainText } from '@ood/report';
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
import { checkOutputPath, percent, print } from '../output.ts';

interface Flags extends ColumnFlags, RuntimeFlags, Partial<Thresholds> {
  out?: string;
}

export function add(program: Command): void {
  const command = program
    .command('calibrate')
    .description("set a model's threshold from labelled real traffic")
    .argument('<model>')
    .argument('<file>', 'requests that were not trained on; a label that the model does not know means out of scope')
    .option('--out <model>', 'where to write the model (default: over the old one)');
  withFlags(command, modelFlags(), columnFlags()).action(run);
}

async function run(modelFile: string, file: string, flags: Flags): Promise<void> {
  const { out = modelFile } = flags;
  checkOutputPath(out, [file]);
  const examples = await readExamples(file, readOptions(flags, 'test'));
  const { model, inScope, outOfScope, interval, rejected } = await (await loadModel(modelFile, flags)).calibrate(
    examples,
    flags,
  );
  const rate = model.falseReject as number;
  if (flags.out === undefined && interval.high === 0 && rate > 0) {
    throw new InputError(
      'too few valid requests to calibrate on, so the model is left as it was. Give --out to write one anyway.',
      { file },
    );
  }
  await model.save(out);

  const { before, after } = rejected;
  const lines = [
    `Wrote ${plainText(out)}, calibrated on ${inScope} valid requests for a false-reject rate of ${percent(rate)}.`,
    `With ${inScope} rows, the true rate on traffic like this is between ${percent(interval.low)} and ${percent(interval.high)} (95% confidence).`,
    `Valid requests turned away: ${percent(before.inScope)} before, ${percent(after.inScope)} now.`,
  ];
  if (before.outOfScope !== null && after.outOfScope !== null) {
    lines.push(
      `Out-of-scope requests caught, of ${outOfScope}: ${percent(before.outOfScope)} before, ${percent(after.outOfScope)} now.`,
    );
  }
  await print(lines.join('\n'));
}

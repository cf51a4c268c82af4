import { InputError, loadMethod, type TrainOptions, train } from '@ood/classifier';
import { importMethod, isMethodPath } from '@ood/classifier/own-method';
import { counted } from '@ood/core/tally';
import { readPlacedExamples } from '@ood/data/placed-examples';
import { plainText } from '@ood/report';
import { claimOutput } from '@ood/review/outputs';
import { type Command, Option } from 'commander';
import { type ColumnFlags, columnFlags, readOptions } from '../column-flags.ts';
import {
  type AimFlags,
  aimFlags,
  aimOptions,
  forceFlag,
  type RuntimeFlags,
  repeatable,
  trainingFlags,
  withFlags,
} from '../flags.ts';
import { listeners, log, print } from '../output.ts';
import { thresholdText } from '../threshold-text.ts';

interface Flags extends ColumnFlags, RuntimeFlags, AimFlags {
  force?: boolean;
  out: string;
  method: string;
  validation?: string;
  unknownLabel?: string[];
  newIntent?: string[];
  option?: string[];
  seed?: number;
  effort?: TrainOptions['effort'];
}

export function add(program: Command): void {
  const command = program
    .command('train')
    .description('train a model on example requests')
    .argument('<files...>', "tables, JSON or a bot's export, as files, folders or zips")
    .requiredOption('--out <model>', 'where to write the model')
    .option(
      '--method <name>',
      'kernel, a method from the papers such as adb or gen-uniroot, or the path of a module with your own',
      'kernel',
    )
    .addOption(
      new Option('--effort <level>', 'high takes minutes in place of seconds, for a better encoder').choices([
        'normal',
        'high',
      ]),
    )
    .option('--validation <file>', 'labelled texts to set the threshold from')
    .option('--option <name=value>', "one of the method's own options; repeatable", repeatable);
  withFlags(
    command,
    [forceFlag()],
    aimFlags("accuracy, or the method's own boundary if it has one"),
    trainingFlags(),
    columnFlags(),
  ).action(run);
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { out, encoder, backend, threads, seed } = flags;
  const claim = { inputs: [...files, flags.validation], force: flags.force };
  await claimOutput(out, 'model', claim);
  const method = await (isMethodPath(flags.method) ? importMethod : loadMethod)(flags.method);
  const examples = await readPlacedExamples(files, readOptions(flags, 'train'));
  const validation =
    flags.validation === undefined ? undefined : await readPlacedExamples(flags.validation, readOptions(flags, 'test'));
  const output = await claimOutput(out, 'model', { ...claim, examples });
  const options = Object.fromEntries((flags.option ?? []).map(parseOption));
  const settings = {
    method,
    options,
    effort: flags.effort,
    validation,
    ...aimOptions(flags),
    encoder,
    backend,
    threads,
    seed,
    unknownLabels: flags.unknownLabel,
    newIntents: flags.newIntent,
  };
  const model = await train(examples, { ...settings, ...listeners });
  await output.write(await model.toBytes());

  const known = new Set(model.labels);
  const negatives = method.usesNegatives ? (model.examples?.filter(({ label }) => !known.has(label)).length ?? 0) : 0;
  const among = negatives > 0 ? `, ${negatives} of them out of scope` : '';
  const { length: slots } = model.slots;
  const withSlots = slots > 0 ? `${counted(slots, 'slot')}, ` : '';
  await print(
    `Wrote ${plainText(out)}: ${method.name}, ${known.size} intents, ${withSlots}${examples.length} examples${among}.`,
  );
  for (const line of thresholdText(model)) log.say(line);
}

function parseOption(pair: string): [string, unknown] {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(pair) ?? [];
  if (!name) throw new InputError(`--option takes name=value, such as epochs=4; got ${JSON.stringify(pair)}.`);
  if (value === 'true' || value === 'false') return [name, value === 'true'];
  return [name, Number.isFinite(Number(value)) ? Number(value) : value];
}

import { resolve } from 'node:path';
import { hashFile } from '@ood/core';
import { InputError, OodError } from '@ood/core/errors';
import { percent, plainText } from '@ood/report';
import { type Lesson, learn, readLog, readSheet, type SheetRow } from '@ood/review';
import { claimOutput, type Output } from '@ood/review/outputs';
import { withFileLock } from '@ood/review/sheet';
import type { Command } from 'commander';
import {
  type AimFlags,
  aimFlags,
  aimOptions,
  forceFlag,
  newIntentFlag,
  type RuntimeFlags,
  runtimeFlags,
  withFlags,
} from '../flags.ts';
import { type LogFlags, loadForLog, logFlags, logOptions } from '../log-flags.ts';
import { listeners, points, print, sayKept } from '../output.ts';
import { thresholdText } from '../threshold-text.ts';

interface Flags extends AimFlags, LogFlags, RuntimeFlags {
  force?: boolean;
  log?: string;
  out?: string;
  newIntent?: string[];
}

const FEW_EXAMPLES = 5;

export function add(program: Command): void {
  const command = program
    .command('learn')
    .description('teach a model the answers of filled-in sheets, and set its threshold for the traffic')
    .argument('<model>')
    .argument('<answers...>', 'sheets from "ood ask" or "ood review", or any labelled texts')
    .option(
      '--log <file>',
      'the log that the questions came from, for the threshold; the column flags are about this file',
    )
    .option('--out <model>', 'where to write the model (default: over the old one, which is kept beside it)');
  withFlags(command, [forceFlag(), newIntentFlag()], aimFlags("the model's"), runtimeFlags(), logFlags()).action(run);
}

async function run(modelFile: string, sheets: string[], flags: Flags): Promise<void> {
  const { out = modelFile, force, redact } = flags;
  const output = await claimOutput(out, 'model', { revises: modelFile, inputs: [...sheets, flags.log], force });
  const log = flags.log === undefined ? undefined : await readLog(flags.log, logOptions(flags));
  const answers = await readSheet(sheets, { purpose: 'train', redact, log, onWarning: listeners.onWarning });
  // The model is opened under the lock, so that the second of two commands adds to what the first has learnt.
  await withFileLock(out, () => teach(modelFile, { answers, log, output }, flags));
}

async function teach(
  modelFile: string,
  { answers, log, output }: { answers: SheetRow[]; log?: string[]; output: Output },
  flags: Flags,
): Promise<void> {
  const { out = modelFile, newIntent: newIntents, force } = flags;
  const checksumOfModel = (): Promise<string | undefined> => hashFile(modelFile).catch(() => undefined);
  const opened = await checksumOfModel();
  const model = await loadForLog(modelFile, flags);
  const lesson = await learn(model, answers, {
    log,
    newIntents,
    ...aimOptions(flags),
    ...listeners,
  });
  if (lesson.worse && !force) {
    throw new OodError(
      `These answers make the model clearly worse, so nothing was written. ${describeAccuracy(lesson)} Look for wrong answers in the sheet, or give --force to keep the new model.`,
    );
  }
  const inPlace = resolve(out) === resolve(modelFile);
  // Not every program that writes a model takes the lock.
  if (inPlace && opened !== (await checksumOfModel()))
    throw new InputError('something else changed this model meanwhile, so it was left alone. Run this again.', {
      file: out,
    });
  if (lesson.changed && model.data.builtFrom)
    listeners.onWarning(
      'This model was built from a project. Add these sheets to its "answers", or the next build will lack them.',
    );
  if (lesson.changed || !inPlace) sayKept((await output.write(await lesson.model.toBytes())).earlier);
  if (lesson.changed) return print([`Wrote ${out}.`, ...describe(lesson)].map(plainText).join('\n'));
  await print(
    `Nothing changed: the model has learnt these answers already.${inPlace ? '' : ` Wrote a copy to ${plainText(out)}.`}`,
  );
}

function describe(lesson: Lesson): string[] {
  const { added, outOfScope, relabelled, known, blank, newIntents, lostIntents, rejected, model } = lesson;
  const lines = [
    `New examples: ${added}, of which ${outOfScope} out of scope. Relabelled: ${relabelled}. Known already: ${known}. Blank: ${blank}.`,
  ];
  if (newIntents.length > 0)
    lines.push(`New intents: ${newIntents.map(({ label, examples }) => `${label} (${examples})`).join(', ')}.`);
  if (newIntents.some(({ examples }) => examples < FEW_EXAMPLES))
    lines.push(
      `An intent needs ${FEW_EXAMPLES} examples or more to be recognised well. "ood discover" shows more of them.`,
    );
  if (lostIntents.length > 0) lines.push(`Intents with no example left: ${lostIntents.join(', ')}.`);
  lines.push(describeAccuracy(lesson), ...thresholdText(model));
  if (rejected) lines.push(`Rejected in the log: ${percent(rejected.before)} before, ${percent(rejected.after)} now.`);
  return lines;
}

function describeAccuracy({ accuracy }: Lesson): string {
  if (!accuracy) return 'To see whether the model got better, answer 30 rows or more of a sheet from "ood ask".';
  const { before, after, change, answers } = accuracy;
  return `Accuracy on ${answers} messages of the even sample: ${percent(before)} before, ${percent(after)} now (95% interval of the change: ${points(change.low)} to ${points(change.high)} points).`;
}

import { resolve } from 'node:path';
import { plainText } from '@ood/report';
import { type Lesson, learn, readLog, readSheet } from '@ood/review';
import type { Command } from 'commander';
import { type ColumnFlags, readOptions } from '../column-flags.ts';
import { type RuntimeFlags, repeatable, runtimeFlags, withFlags } from '../flags.ts';
import { loadForLog, logFlags } from '../log-flags.ts';
import { checkOutputPath, listeners, percent, print } from '../output.ts';

interface Flags extends ColumnFlags, RuntimeFlags {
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
    .option('--out <model>', 'where to write the model (default: over the old one)')
    .option('--new-intent <name>', 'a label that is a new intent, though it looks like a slip; repeatable', repeatable);
  withFlags(command, runtimeFlags(), logFlags()).action(run);
}

async function run(modelFile: string, sheets: string[], flags: Flags): Promise<void> {
  const { out = modelFile, newIntent: newIntents } = flags;
  checkOutputPath(out, [...sheets, flags.log]);
  const answers = await readSheet(sheets, { onWarning: listeners.onWarning });
  const log = flags.log === undefined ? undefined : await readLog(flags.log, readOptions(flags, 'test'));
  const lesson = await learn(await loadForLog(modelFile, flags), answers, { log, newIntents, ...listeners });
  const inPlace = resolve(out) === resolve(modelFile);
  if (lesson.changed || !inPlace) await lesson.model.save(out);
  if (lesson.changed) return print([`Wrote ${out}.`, ...describe(lesson)].map(plainText).join('\n'));
  await print(
    `Nothing changed: the model has learnt these answers already.${inPlace ? '' : ` Wrote a copy to ${plainText(out)}.`}`,
  );
}

function describe(lesson: Lesson): string[] {
  const { added, outOfScope, relabelled, known, blank, newIntents, lostIntents, threshold, rejected, model } = lesson;
  const rate = percent(model.falseReject as number);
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
  lines.push(
    {
      log: `The threshold is set from ${threshold.answers} answers and the log, to turn away ${rate} of valid requests.`,
      answers: `The threshold is set from ${threshold.answers} answers, to turn away ${rate} of valid requests. With --log it is surer.`,
      examples: `The threshold still comes from the examples. To set it for the traffic, answer more of a sheet from "ood ask"${rejected ? '' : ', and give --log'}.`,
    }[threshold.from],
  );
  if (rejected) lines.push(`Rejected in the log: ${percent(rejected.before)} before, ${percent(rejected.after)} now.`);
  return lines;
}

import { InputError } from '@ood/core';
import { plainText } from '@ood/report';
import { ask, readLog, readSheet, writeSheet } from '@ood/review';
import { checkUnanswered, OUT_OF_SCOPE } from '@ood/review/internal';
import type { Command } from 'commander';
import { type ColumnFlags, readOptions } from '../column-flags.ts';
import { parseNumber, type RuntimeFlags, repeatable, runtimeFlags, seedFlag, withFlags } from '../flags.ts';
import { LOG, loadForLog, logFlags } from '../log-flags.ts';
import { checkOutputPath, listeners, log, print } from '../output.ts';

interface Flags extends ColumnFlags, RuntimeFlags {
  count: number;
  out: string;
  answered?: string[];
  seed?: number;
}

export function add(program: Command): void {
  const command = program
    .command('ask')
    .description('write a sheet of the messages that are most worth labelling')
    .argument('<model>')
    .argument('<log>', LOG)
    .option('--count <number>', 'how many to ask about', parseNumber, 50)
    .requiredOption('--out <file.csv>', 'where to write the sheet')
    .option(
      '--answered <file.csv>',
      'a sheet that the model has not learnt yet, whose answers are not asked for again; repeatable',
      repeatable,
    );
  withFlags(command, [seedFlag()], runtimeFlags(), logFlags()).action(run);
}

async function run(modelFile: string, logFile: string, flags: Flags): Promise<void> {
  const { count, out, answered = [], seed } = flags;
  checkOutputPath(out, [modelFile, logFile, ...answered], { isOurs: true });
  if (!/\.[ct]sv$/i.test(out))
    throw new InputError('a sheet is a .csv or .tsv file. Give it such a name.', { file: out });
  await checkUnanswered(out);
  const messages = await readLog(logFile, readOptions(flags, 'test'));
  const skip = (await readSheet(answered, { onWarning: listeners.onWarning })).flatMap(({ text, label }) =>
    label ? [text] : [],
  );
  const questions = await ask(await loadForLog(modelFile, flags), messages, { count, skip, seed, ...listeners });
  if (questions.length === 0)
    return print('Every text of the log is an example or has an answer, so there is nothing to ask.');
  await writeSheet(out, questions);
  const short = questions.length < count ? ', which is all that the log has without an answer' : '';
  await print(`Wrote ${plainText(out)}: ${questions.length} to label${short}.`);
  log.say(
    `In the "label" column write an intent, a new one or ${OUT_OF_SCOPE}. Leave it blank to pass. Then run "ood learn" with --log.`,
  );
}

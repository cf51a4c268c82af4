import { InputError } from '@ood/core/errors';
import { plainText } from '@ood/report';
import { ask, readLog, readSheet, writeSheet } from '@ood/review';
import { claimOutput } from '@ood/review/outputs';
import { OUT_OF_SCOPE } from '@ood/runtime/examples';
import type { Command } from 'commander';
import { forceFlag, parseNumber, type RuntimeFlags, repeatable, runtimeFlags, seedFlag, withFlags } from '../flags.ts';
import { type LlmFlags, llmFlags, openLlm } from '../llm-flags.ts';
import { LOG, type LogFlags, loadForLog, logFlags, logOptions } from '../log-flags.ts';
import { listeners, log, print } from '../output.ts';
import { fillSheet, readTaughtSheet } from './ask-teacher.ts';

interface Flags extends LlmFlags, LogFlags, RuntimeFlags {
  force?: boolean;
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
  withFlags(command, [forceFlag(), seedFlag()], llmFlags('fill the sheet in'), runtimeFlags(), logFlags()).action(run);
}

async function run(modelFile: string, logFile: string, flags: Flags): Promise<void> {
  const { count, out, seed, force, redact } = flags;
  const llm = openLlm(flags);
  const inputs = [modelFile, logFile, ...(flags.answered ?? [])];
  if (!/\.[ct]sv$/i.test(out))
    throw new InputError('a sheet is a .csv or .tsv file. Give it such a name.', { file: out });
  const earlier = llm && !force ? await readTaughtSheet(out, redact) : [];
  await claimOutput(out, 'sheet', { inputs, force: force || earlier.length > 0 });
  const messages = await readLog(logFile, logOptions(flags));
  const answered = await readSheet(flags.answered ?? [], { redact, log: messages, onWarning: listeners.onWarning });
  const skip = answered.flatMap(({ text, label }) => (label ? [text] : []));
  const model = await loadForLog(modelFile, flags);
  const questions = await ask(model, messages, { count, skip, seed, ...listeners });
  if (questions.length === 0)
    return print('Every text of the log is an example or has an answer, so there is nothing to ask.');
  if (earlier.length === 0) await writeSheet(out, questions, { replace: force, madeFrom: inputs });
  if (llm) return fillSheet({ model, llm, questions, earlier, answered, inputs }, flags);
  const short = questions.length < count ? ', which is all that the log has without an answer' : '';
  await print(`Wrote ${plainText(out)}: ${questions.length} to label${short}.`);
  log.say(
    `In the "label" column write an intent, a new one or ${OUT_OF_SCOPE}. Leave it blank to pass. Then run "ood learn" with --log.`,
  );
}

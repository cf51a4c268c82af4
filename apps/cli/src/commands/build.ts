import { OodError } from '@ood/core/errors';
import { counted } from '@ood/core/tally';
import { percent, plainText } from '@ood/report';
import { type Build, type BuildOptions, build, formatJsonSchema } from '@ood/review/project';
import { describeVerdict } from '@ood/review/requirements';
import type { Command } from 'commander';
import { backendFlag, forceFlag, parseWhole, withFlags } from '../flags.ts';
import { redactFlag } from '../log-flags.ts';
import { listeners, log, print } from '../output.ts';
import { thresholdText } from '../threshold-text.ts';

interface Flags extends Pick<BuildOptions, 'out' | 'force' | 'redact' | 'backend' | 'threads'> {
  schema?: boolean;
}

const SHOWN = { mistakes: 10, characters: 70 };

export function add(program: Command): void {
  const command = program
    .command('build')
    .description("make a project's model from its examples and answers, and write it if it meets the requirements")
    .argument('[project]', 'an ood.yaml, or its folder', 'ood.yaml')
    .option('--out <model>', 'where to write the model (default: the project\'s "out")')
    .option(
      '--threads <count>',
      'more are faster, and may change the last digits of the model (default: 1)',
      parseWhole(1024),
    )
    .option('--schema', 'print the JSON Schema of ood.yaml, and build nothing');
  withFlags(command, [forceFlag(), redactFlag(), backendFlag()]).action(run);
}

async function run(file: string, { schema, ...flags }: Flags): Promise<void> {
  if (schema) return print(formatJsonSchema().trimEnd());
  const built = await build(file, { ...flags, ...listeners });
  const lines = [...(built.isWritten ? describeModel(built) : []), ...describeTests(built)];
  await print(lines.map(plainText).join('\n'));
  if (!built.isWritten) throw new OodError(`A requirement failed, so ${built.out} was not written.`);
  for (const line of thresholdText(built.model)) log.say(line);
}

function describeModel({ model, out, counts, onlyInAnswers }: Build): string[] {
  const parts = [
    counted(model.labels.length, 'intent'),
    counted(counts.examples, 'example'),
    ...(counts.descriptions > 0 ? [counted(counts.descriptions, 'description')] : []),
    counted(counts.answers, 'answer'),
  ];
  const lines = [`Wrote ${out}: ${parts.join(', ')}.`];
  if (counts.relabelled > 0) lines.push(`Answers change the label of ${counted(counts.relabelled, 'example')}.`);
  if (onlyInAnswers.length > 0) {
    const advice = 'If one was renamed or removed, say so under "intents".';
    lines.push(`Intents that only answers have: ${onlyInAnswers.sort().join(', ')}. ${advice}`);
  }
  return lines;
}

function describeTests({ evaluation, verdicts, isWritten }: Build): string[] {
  if (!evaluation) return [];
  const { rows, metrics, mistakes } = evaluation;
  // A failed job's output is all that its reader has, since there is no model to measure.
  const worst = (isWritten ? [] : mistakes.slice(0, SHOWN.mistakes)).map(
    ({ text, truth, label }) =>
      `  ${JSON.stringify(text.slice(0, SHOWN.characters))} should be ${truth ?? 'out of scope'}, and is ${label ?? 'rejected'}`,
  );
  return [
    `Accuracy on ${counted(rows.length, 'test')}: ${percent(metrics.accuracy as number)}, with ${counted(mistakes.length, 'mistake')}.`,
    ...worst,
    ...verdicts.map(describeVerdict),
  ];
}

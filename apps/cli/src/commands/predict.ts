import { existsSync } from 'node:fs';
import type { Prediction, PredictOptions, WordShare } from '@ood/classifier';
import { InputError } from '@ood/core/errors';
import { readTexts } from '@ood/data';
import { BECAUSE_WORDS, plainCell, plainJson } from '@ood/report';
import type { Command } from 'commander';
import { type ColumnFlags, columnFlags, readOptions } from '../column-flags.ts';
import {
  dialogueFlags,
  loadModel,
  modelFlags,
  ownMethodFlag,
  predictOptions,
  type RuntimeFlags,
  withFlags,
} from '../flags.ts';
import { handOffFlags, type LlmFlags, openHandOff } from '../llm-flags.ts';
import { log, print } from '../output.ts';

interface Flags extends ColumnFlags, LlmFlags, RuntimeFlags, PredictOptions {
  input?: string;
  json?: boolean;
  explain?: boolean;
}

type Answer = Prediction & { words?: WordShare[] };

/** Enough texts to fill batches, and few enough that answers keep coming. */
const TEXTS_AT_ONCE = 1024;

export function add(program: Command): void {
  const command = program
    .command('predict')
    .description('name the intent of each text; prints label, reason, best guess, familiarity and text')
    .argument('<model>')
    .argument('[texts...]', 'with none and no --input, one text a line of standard input')
    .showHelpAfterError('Add --help to see the options. A text that starts with a dash goes after "--".')
    .option('--input <file>', 'one text a line, or a file with a text column')
    .option('--json', 'print each prediction as a line of JSON')
    .option('--explain', "add each word's share of the score (simple and gen methods)");
  withFlags(command, [ownMethodFlag()], dialogueFlags(), handOffFlags(), modelFlags(), columnFlags()).action(run);
}

async function run(file: string, texts: string[], flags: Flags): Promise<void> {
  if (texts.length > 0 && flags.input !== undefined) throw new InputError('Give texts or --input, not both.');
  if (texts.length === 1 && /\.(csv|tsv|txt|jsonl?)$/i.test(texts[0]) && existsSync(texts[0])) {
    const advice = 'To read it, pass it as --input. To classify its name, give that on standard input.';
    throw new InputError(`this is a file, where a text is expected. ${advice}`, { file: texts[0] });
  }
  const model = await loadModel(file, flags);
  const options = { ...predictOptions(flags, model), fallback: openHandOff(flags) };
  // A bad option is refused before any input is waited for.
  await model.predict([], options);
  const source = flags.input === undefined || flags.input === '-' ? process.stdin : flags.input;
  if (texts.length === 0 && source === process.stdin && source.isTTY) log.say('Type one text a line. Ctrl-D ends.');

  for await (const chunk of texts.length > 0 ? [texts] : readTexts(source, readOptions(flags, 'test'))) {
    for (let start = 0; start < chunk.length; start += TEXTS_AT_ONCE) {
      const answers: Answer[] = await model.predict(chunk.slice(start, start + TEXTS_AT_ONCE), options);
      if (flags.explain) for (const answer of answers) answer.words = await model.explain(answer.text);
      await print(answers.map((answer) => (flags.json ? plainJson(answer) : formatAnswer(answer, flags))).join('\n'));
    }
  }
}

function formatAnswer(
  {
    label,
    reason,
    bestGuess,
    familiarity,
    truncated,
    text,
    words,
    ranking,
    because,
    requests,
    reply,
    slots,
    answeredBy,
    fallbackError,
  }: Answer,
  { top }: Flags,
): string {
  const intent = (name: string | null): string => (name === null ? '-' : plainCell(name));
  const cells = [intent(label), reason, intent(bestGuess), familiarity?.toFixed(3) ?? '-', plainCell(text)];
  if (answeredBy) cells.push(fallbackError ? `${answeredBy} (fallback ${fallbackError})` : answeredBy);
  if (truncated) cells.push('truncated');
  const list = (items: string[]): number => cells.push(plainCell(items.join('  ')));
  if (reply) list([`reply=${reply}`]);
  if (slots.length > 0) list(slots.map(({ name, value, text: own }) => `${name}=${value ?? own}`));
  if (top !== undefined) list(ranking.map(({ label, score }) => `${label} ${score.toFixed(3)}`));
  if (words) list(words.map(({ word, share }) => `${word ?? '(end)'} ${share > 0 ? '+' : ''}${share.toFixed(1)}`));
  if (because) cells.push(`because ${BECAUSE_WORDS[because]}`);
  if (requests.length > 1) list(['requests:', ...requests.map((own) => `${own.label ?? '-'} "${own.text}"`)]);
  return cells.join('\t');
}

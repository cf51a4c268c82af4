import { InputError } from '@ood/core/errors';
import { redact } from '@ood/core/redact';
import { type ReadOptions, readTexts } from '@ood/data';

export interface LogOptions extends ReadOptions {
  /** False keeps the card numbers, emails and phone numbers that are otherwise masked. */
  redact?: boolean;
}

const MAX_MESSAGES = 2_000_000;
const MAX_CHARACTERS = 200_000_000;

/**
 * The messages of a log, repeats included: the server's log, a table with a text column, or one text a line. Card
 * numbers, emails and phone numbers are masked, so that they reach no sheet, report, model or cache. Replies to the
 * bot's own questions are left out, since they ask for nothing.
 *
 * @example
 * const log = await readLog('datasets/sample/log.txt');
 */
export async function readLog(file: string, options: LogOptions = {}): Promise<string[]> {
  const { redact: masks, ...reading } = options;
  const log: string[] = [];
  let characters = 0;
  for await (const texts of readTexts(file, { ...reading, onlyRequests: true })) {
    for (const text of texts) {
      if (text.trim() !== '') log.push(masks === false ? text : redact(text));
      characters += text.length;
    }
    if (log.length > MAX_MESSAGES || characters > MAX_CHARACTERS) {
      const limit = `${MAX_MESSAGES} messages and ${MAX_CHARACTERS} characters`;
      throw new InputError(`the log is over the limit of ${limit}. Take its latest part.`, { file });
    }
  }
  if (log.length === 0) throw new InputError('the log is empty. Come back when it has some messages.', { file });
  return log;
}

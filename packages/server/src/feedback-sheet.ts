import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError } from '@ood/core/errors';
import { redact } from '@ood/core/redact';
import { claimOutput } from '@ood/review/outputs';
import { addAnswers, type SheetAnswer } from '@ood/review/sheet';
import { cleanText } from '@ood/runtime/examples';
import { LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';

interface Options {
  /** The server's other files, which the sheet must not be. */
  others: readonly (string | undefined)[];
  /** False keeps card numbers, emails and phone numbers. */
  redact: boolean;
}

/** The sheet that `POST /feedback` adds to. A write takes the whole file, so answers that come during one share the next. */
export class FeedbackSheet {
  readonly #file: string;
  readonly #masks: boolean;
  #next?: { answers: SheetAnswer[]; written: Promise<void> };
  #latest: Promise<unknown> = Promise.resolve();

  private constructor(file: string, masks: boolean) {
    this.#file = file;
    this.#masks = masks;
  }

  /** Refuses, before any request, a file that answers could not be added to. */
  static async open(file: string, { others, redact: masks }: Options): Promise<FeedbackSheet> {
    if (others.some((other) => other !== undefined && resolve(other) === resolve(file)))
      throw new InputError('this is the model or the log. Give --answers a file of its own.', { file });
    if (!/\.[ct]sv$/i.test(file))
      throw new InputError('a sheet is a .csv or .tsv file. Give it such a name.', { file });
    await claimOutput(file, 'sheet', { inputs: others, force: true });
    await addAnswers(file, []);
    return new FeedbackSheet(file, masks);
  }

  /** Resolves once the answer is on disk, with its text as it was written. */
  async add({ text: given, label, id }: { text: string; label: string; id?: string | number }): Promise<string> {
    const { text } = cleanText(this.#masks ? redact(given) : given);
    this.#next ??= this.#queueWrite();
    const { answers, written } = this.#next;
    if (answers.length >= LIMITS.waitingAnswers)
      throw new Refusal(503, 'Too many answers are waiting. Try again shortly.');
    answers.push({ text, label, extra: id === undefined ? undefined : { id: String(id) } });
    await written;
    return text;
  }

  async flushed(): Promise<void> {
    await this.#latest;
  }

  #queueWrite(): { answers: SheetAnswer[]; written: Promise<void> } {
    const answers: SheetAnswer[] = [];
    const written = this.#latest.then(async () => {
      const { size } = await stat(this.#file).catch(() => ({ size: 0 }));
      this.#next = undefined;
      if (size > LIMITS.sheetBytes)
        throw new Refusal(507, `The sheet is over ${LIMITS.sheetBytes} bytes. Move it, and a new one is started.`);
      await addAnswers(this.#file, answers, { isPrivate: true }).catch((cause) => {
        // The client is not at fault, and is not told the server's paths.
        throw new Error(`An answer could not be kept. ${cause.message}`, { cause });
      });
    });
    this.#latest = written.catch(() => {});
    return { answers, written };
  }
}

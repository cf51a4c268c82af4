import { stat } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { redact } from '@ood/core/redact';
import { addAnswers, type SheetAnswer } from '@ood/review/sheet';
import { cleanText, OUT_OF_SCOPE } from '@ood/runtime/examples';
import type { HandOffOptions } from '@ood/runtime/fallback';
import { LIMITS } from '../limits.ts';

interface Options {
  redact: boolean;
  onWarning: (message: string) => void;
}

/** A write reads the whole sheet, so a rest this many times as long follows it, and the server stays free for its clients. */
const REST = 20;
/** Behind a sheet that cannot be written, so many answers wait for the next try. */
const MOST_WAITING = 10_000;
/** The other half of the sheet is left for people's answers. */
const MOST_BYTES = LIMITS.sheetBytes / 2;

/** Keeps a language model's answers, marked as its own. No prediction waits for it, and none fails with it. */
export class TaughtSheet {
  readonly #file: string;
  readonly #by: string;
  readonly #options: Options;
  readonly #closing = new AbortController();
  #waiting: SheetAnswer[] = [];
  #writing?: Promise<void>;
  #isFailing = false;

  constructor(file: string, by: string, options: Options) {
    this.#file = file;
    this.#by = by;
    this.#options = options;
  }

  readonly add: HandOffOptions['onAnswer'] = ({ text, label, own, doubt }) => {
    // With only some intents on offer, the answer is right for that turn of a dialogue, and may be wrong for the text.
    if (doubt.isRestricted || this.#waiting.length >= MOST_WAITING) return;
    this.#waiting.push({
      text: cleanText(this.#options.redact ? redact(text) : text).text,
      label: label ?? OUT_OF_SCOPE,
      suggested: own ?? OUT_OF_SCOPE,
      picked: 'doubt',
      ranking: doubt.question.shortlist.slice(0, 3).map((intent) => intent.label),
      by: this.#by,
    });
    this.#writing ??= this.#write();
  };

  async flushed(): Promise<void> {
    this.#closing.abort();
    await this.#writing;
    if (this.#waiting.length > 0) await this.#write();
  }

  async #write(): Promise<void> {
    do {
      const [answers, start] = [this.#waiting.splice(0), performance.now()];
      try {
        const { size } = await stat(this.#file).catch(() => ({ size: 0 }));
        if (size > MOST_BYTES)
          throw new Error(`${this.#file} is over ${MOST_BYTES} bytes. Move it, and a new one is started.`);
        await addAnswers(this.#file, answers, { isPrivate: true });
        this.#isFailing = false;
      } catch (error) {
        if (!this.#isFailing)
          this.#options.onWarning(`Cannot keep the language model's answers yet. ${(error as Error).message}`);
        this.#isFailing = true;
        this.#waiting = [...answers, ...this.#waiting];
      }
      await setTimeout(REST * (performance.now() - start), undefined, { signal: this.#closing.signal }).catch(() => {});
    } while (this.#waiting.length > 0 && !this.#isFailing);
    this.#writing = undefined;
  }
}

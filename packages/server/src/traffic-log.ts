import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { PredictOptions } from '@ood/classifier';
import { InputError } from '@ood/core/errors';
import { makeFolder } from '@ood/core/files';
import { redact } from '@ood/core/redact';
import type { Answer } from './workers/messages.ts';

interface Options {
  /** False keeps card numbers, emails and phone numbers. */
  redact?: boolean;
  onWarning: (message: string) => void;
  onLost: (lines: number) => void;
}

/** On every line, since one file may outlive an upgrade. A line without it is of version 1. */
const FORMAT_VERSION = 2;
/** Behind a disk that is this far behind, lines are dropped. */
const WAITING_CHARACTERS = 1 << 24;
const NEWLINE = 0x0a;

/** A JSON line for each text that was answered. No answer waits for it, and none fails with it. */
export class TrafficLog {
  readonly #file: string;
  readonly #options: Options;
  #waiting = { text: '', lines: 0 };
  #writing?: Promise<void>;
  #isLosing = false;

  constructor(file: string, options: Options) {
    this.#file = file;
    this.#options = options;
  }

  /** Makes the file, so that a wrong path shows before any request. */
  async create(): Promise<void> {
    try {
      makeFolder(dirname(this.#file));
      await append(this.#file, '');
    } catch (error) {
      throw InputError.fromFile(this.#file, error);
    }
  }

  add(answers: Answer[], model: string, { id, expect, intents }: PredictOptions & { id?: string | number } = {}): void {
    if (this.#waiting.text.length > WAITING_CHARACTERS) {
      this.#lose(answers.length, 'the disk is too slow');
      return;
    }
    const time = new Date().toISOString();
    for (const { ranking: _long, nearest: _notTraffic, requests = [], slots = [], ...rest } of answers) {
      // A slot's words may be an address or a card's number, so only its name is kept.
      const verdict = {
        ...rest,
        ...(slots.length > 0 && { slots: slots.map(({ name }) => ({ name })) }),
        expect,
        intents,
      };
      // The requests' texts are in the message's, and would have to be masked again.
      const answer =
        requests.length > 1
          ? { ...verdict, requests: requests.map(({ label, reason }) => ({ label, reason })) }
          : verdict;
      const shown = this.#options.redact === false ? answer : masked(answer);
      this.#waiting.text += `${JSON.stringify({ time, id, ...shown, model, version: FORMAT_VERSION })}\n`;
    }
    this.#waiting.lines += answers.length;
    if (answers.length > 0) this.#writing ??= this.#write();
  }

  async flushed(): Promise<void> {
    await this.#writing;
  }

  async #write(): Promise<void> {
    while (this.#waiting.lines > 0) {
      const { text, lines } = this.#waiting;
      this.#waiting = { text: '', lines: 0 };
      try {
        await append(this.#file, text);
        this.#isLosing = false;
      } catch (error) {
        this.#lose(lines, (error as Error).message);
      }
    }
    this.#writing = undefined;
  }

  #lose(lines: number, cause: string): void {
    if (!this.#isLosing)
      this.#options.onWarning(
        `Cannot write to ${this.#file} (${cause}). Answers go on, unlogged until it works again.`,
      );
    this.#isLosing = true;
    this.#options.onLost(lines);
  }
}

function masked<Line extends Pick<Answer, 'text' | 'readAs'>>(line: Line): Line {
  const text = redact(line.text);
  // The reader may have cut or respelt a number or an address, and what is left of one would not be found.
  return text === line.text ? line : { ...line, text, readAs: null };
}

/** Opens the path each time, so a file that was moved, removed or emptied needs no signal. Only its owner may read it. */
async function append(file: string, text: string): Promise<void> {
  const handle = await open(file, 'a+', 0o600);
  try {
    const { size } = await handle.stat();
    // A crash may have left half a line, which must not swallow the next.
    const isTorn = size > 0 && (await handle.read(Buffer.alloc(1), 0, 1, size - 1)).buffer[0] !== NEWLINE;
    await handle.appendFile(isTorn && text ? `\n${text}` : text).catch(async (error) => {
      // A full disk takes part of what it is given.
      if ((await handle.stat()).size > size) await handle.truncate(size);
      throw error;
    });
  } finally {
    await handle.close();
  }
}

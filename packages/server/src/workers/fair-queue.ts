import { cleanText } from '@ood/runtime/examples';

export interface Job {
  client: string;
  texts: readonly string[];
}

/** A run of a job's texts. */
export interface Part<J extends Job> {
  job: J;
  start: number;
  end: number;
}

interface Place<J> {
  job: J;
  next: number;
  cost: number;
  /** When the next text would be done, if all shared one worker evenly. */
  due: number;
}

/** What a slice may cost: one long text, or a dozen lines. */
export const SLICE_COST = 256;
const COST_OF_ANY_TEXT = 4;
/** The reader scores a message of several clauses in several ways. */
const READINGS_OF_CLAUSES = 3;

/** About how many tokens are encoded for a text. Its length would understate Chinese, digits and punctuation fourfold. */
export function costOf(text = ''): number {
  const read = cleanText(text).text;
  const tokens = read.match(/[a-z]{1,4}|\S/gi)?.length ?? 0;
  return COST_OF_ANY_TEXT + tokens * (/[,.;:!?] \S|[\n。]\S/.test(read) ? READINGS_OF_CLAUSES : 1);
}

/**
 * Hands out jobs in slices. Clients get about equal shares of the work, and a client's jobs share its share. So a cheap job
 * overtakes costly ones, and none starves.
 */
export class FairQueue<J extends Job> {
  readonly #places = new Map<J, Place<J>>();
  readonly #jobsOfClient = new Map<string, number>();
  /** The cost that a client would have been served by now, had it always been waiting. */
  #clock = 0;

  get isEmpty(): boolean {
    return this.#places.size === 0;
  }

  add(job: J): void {
    this.#count(job, 1);
    this.#place(job, 0);
  }

  remove(job: J): void {
    if (this.#places.delete(job)) this.#count(job, -1);
  }

  /** The texts that are due first, up to a slice's cost. A job with no texts gives one empty part. */
  takeSlice(): Part<J>[] {
    const parts = new Map<J, Part<J>>();
    for (let spent = 0; !this.isEmpty; ) {
      const { job, next, cost } = this.#firstDue();
      if (spent > 0 && spent + cost > SLICE_COST) break;
      spent += cost;
      this.#clock += cost / this.#jobsOfClient.size;
      const end = Math.min(next + 1, job.texts.length);
      parts.set(job, { job, start: parts.get(job)?.start ?? next, end });
      if (end < job.texts.length) this.#place(job, end);
      else this.remove(job);
    }
    return [...parts.values()];
  }

  #firstDue(): Place<J> {
    let first: Place<J> | undefined;
    for (const place of this.#places.values()) if (!first || place.due < first.due) first = place;
    return first as Place<J>;
  }

  #place(job: J, next: number): void {
    const cost = costOf(job.texts[next]);
    const sharers = this.#jobsOfClient.get(job.client) as number;
    this.#places.set(job, { job, next, cost, due: this.#clock + cost * sharers });
  }

  #count({ client }: J, change: number): void {
    const jobs = (this.#jobsOfClient.get(client) ?? 0) + change;
    if (jobs === 0) this.#jobsOfClient.delete(client);
    else this.#jobsOfClient.set(client, jobs);
  }
}

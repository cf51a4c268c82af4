/** The bar is set by so many of the latest texts. */
const RECENT = 1000;
/** A calm spell saves up at most so many calls. */
const MOST_SAVED = 100;

/** Spends a share of the texts on the most doubtful. At no time have more been granted than that share of those seen. */
export class Allowance {
  readonly #share: number;
  #recent: number[] = [];
  #left = 0;

  constructor(share: number) {
    this.#share = share;
  }

  /** Counts texts, by their clearance. One that needs no call has Infinity. */
  see(clearances: readonly number[]): void {
    this.#left = Math.min(this.#left, MOST_SAVED) + this.#share * clearances.length;
    this.#recent = [...this.#recent.slice(-RECENT), ...clearances];
  }

  /** Whether a text that has been seen may be sent. Ask for the most doubtful first. */
  grant(clearance: number): boolean {
    // Ten tenths add up to just under 1.
    if (this.#left < 1 - 1e-9) return false;
    let moreDoubtful = 0;
    for (const other of this.#recent) if (other < clearance) moreDoubtful++;
    if (moreDoubtful >= this.#share * this.#recent.length) return false;
    this.#left--;
    return true;
  }
}

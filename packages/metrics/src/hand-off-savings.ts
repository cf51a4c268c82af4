import { wilsonBound } from '@ood/core/tally';

export interface Saving {
  /** The share of the texts that is handed over. */
  share: number;
  /** How many texts are kept, and the share of them that is answered rightly. */
  kept: number;
  accuracy: number;
  /** With 95% confidence, the accuracy on such traffic is at least this. */
  lowerBound: number;
  /** The share of all mistakes that is among the texts handed over. Null where there are no mistakes. */
  mistakesHandedOver: number | null;
}

const SHARES = [0, 0.05, 0.1, 0.2, 0.3, 0.5];
const DEVIATIONS = 1.645;

/**
 * What handing over the most doubtful texts leaves. `clearance` is null for a text that is never handed over, so the last
 * row is that of all doubtful texts.
 *
 * @example
 * handOffSavings([{ isRight: false, clearance: 0.1 }, { isRight: true, clearance: null }]).at(-1); // { share: 0.5, accuracy: 1, … }
 */
export function handOffSavings(rows: readonly { isRight: boolean; clearance: number | null }[]): Saving[] {
  const doubtful = rows.filter(({ clearance }) => clearance !== null);
  doubtful.sort((a, b) => (a.clearance as number) - (b.clearance as number));
  const mistakes = rows.filter(({ isRight }) => !isRight).length;
  const counts = [...SHARES.map((share) => Math.floor(share * rows.length + 1e-9)), doubtful.length];
  return [...new Set(counts)]
    .filter((handed) => handed <= doubtful.length && handed < rows.length)
    .sort((a, b) => a - b)
    .map((handed) => {
      const gone = doubtful.slice(0, handed).filter(({ isRight }) => !isRight).length;
      const kept = rows.length - handed;
      const accuracy = 1 - (mistakes - gone) / kept;
      const mistakesHandedOver = mistakes > 0 ? gone / mistakes : null;
      return {
        share: handed / rows.length,
        kept,
        accuracy,
        lowerBound: wilsonBound(accuracy, kept, DEVIATIONS),
        mistakesHandedOver,
      };
    });
}

import { groupBy } from '@ood/core/tally';
import type { Overlap, PlacedRow } from './findings.ts';

interface Guessed {
  text: string;
  label: string;
  guess: string;
}

const LEAST = { mixedUp: 3, share: 0.1 };
/** From this share on, the examples hardly tell the two apart. */
const HOPELESS = 0.3;
const SHOWN = 3;

/** Pairs of intents whose left-out examples are often taken for each other. */
export function findOverlaps(guessed: readonly Guessed[], placesOf: (row: Guessed) => PlacedRow[]): Overlap[] {
  const byLabel = groupBy(guessed, ({ label }) => label);
  const mistakes = guessed.filter(({ label, guess }) => label !== guess);
  return Array.from(
    groupBy(mistakes, ({ label, guess }) => JSON.stringify([label, guess].sort())).values(),
    (own): Overlap => {
      const [a, b] = [own[0].label, own[0].guess].sort();
      const examples = (byLabel.get(a)?.length ?? 0) + (byLabel.get(b)?.length ?? 0);
      // Dialogflow names its follow-up intents "order - yes", and they share phrases by design.
      const advice = [a, b].every((label) => label.includes(' - '))
        ? 'If they are follow-up intents, pass those that the dialogue allows as "intents" when you predict.'
        : own.length >= HOPELESS * examples
          ? 'Merge the two, unless you can say what tells them apart. If you can, move the examples that do not show it.'
          : 'Add examples to both that show the difference, and move any that are on the wrong side.';
      return {
        labels: [a, b],
        mixedUp: own.length,
        examples,
        rows: own.slice(0, SHOWN).flatMap((row) => placesOf(row).slice(0, 1)),
        advice,
      };
    },
  )
    .filter(({ mixedUp, examples }) => mixedUp >= Math.max(LEAST.mixedUp, LEAST.share * examples))
    .sort((a, b) => b.mixedUp / b.examples - a.mixedUp / a.examples);
}

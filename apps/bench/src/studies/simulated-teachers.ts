// No language model is run here. These teachers are simulated from a dataset's public labels.
import type { Example, Model } from '@ood/classifier';
import { Cache, hashOf, Random } from '@ood/core';
import type { Teacher } from '@ood/review/teacher';
import { meansOutOfScope, textKey } from '@ood/runtime/examples';

const NOISE = 0.05;

/** A simulated answer costs nothing, and must not outlive its seed. */
export class NoCache extends Cache {
  override async read(): Promise<undefined> {
    return undefined;
  }
  override async write(): Promise<void> {}
}

/**
 * One teacher is right, one gives 5% of the texts another answer, and one accepts half of the near out-of-scope texts, as
 * the intent that `model` finds closest. Those are the texts of the intents that were held out. Like a real one, each
 * chooses from the shortlist, and answers none where its intent is not on it. `rows` have the dataset's own labels.
 */
export async function simulateTeachers(
  model: Model,
  rows: readonly Example[],
  seed: number,
): Promise<Record<'right' | 'noisy' | 'accepting', Teacher>> {
  const known = new Set(model.labels);
  const labelOf = new Map(rows.map(({ text, label }) => [textKey(text), label]));
  const near = rows.filter(({ label }) => !known.has(label) && !meansOutOfScope(label)).map(({ text }) => text);
  const closest = new Map((await model.predict(near)).map(({ text, bestGuess }) => [textKey(text), bestGuess]));
  const teacher = (
    name: string,
    answer: (text: string, label: string, random: Random, offered: string[]) => unknown,
  ) => ({
    name: `simulated, ${name}`,
    async label({ text, shortlist }: Parameters<Teacher['label']>[0]): Promise<string | null> {
      const random = new Random(Number.parseInt(hashOf([seed, textKey(text)]).slice(0, 8), 16));
      const offered = shortlist.map(({ label }) => label);
      const said = answer(text, labelOf.get(textKey(text)) as string, random, offered);
      return offered.find((label) => label === said) ?? null;
    },
  });
  return {
    right: teacher('right', (_, label) => label),
    noisy: teacher('noisy', (_, label, random, offered) => {
      const others = [...offered, null].filter((other) => other !== (known.has(label) ? label : null));
      return random.uniform() < NOISE ? random.shuffle(others)[0] : label;
    }),
    accepting: teacher('too accepting', (text, label, random) =>
      random.uniform() < 0.5 ? (closest.get(textKey(text)) ?? label) : label,
    ),
  };
}

import type { Random } from '@ood/core';
import type { TuningRecipe } from './recipe.ts';

export interface Intent {
  texts: string[];
  /** Texts that resemble this intent's, and that no intent of the bot covers. There may be none. */
  misses: string[];
}

/** Intents that one model would tell apart. A user's examples are one bot. */
export type Bot = Intent[];

/** The texts of one step: those of each intent in turn, and then the near misses. */
export interface Episode {
  texts: string[];
  /** Each text's intent, counted within the episode. A near miss has the one that it is near. */
  intents: number[];
  /** How many of the texts are no near misses. */
  valid: number;
}

/** So many steps' texts. The bots take turns, and each of their intents must have two texts or more. */
export function drawEpisodes(bots: readonly Bot[], steps: number, recipe: TuningRecipe, random: Random): Episode[] {
  const some = <Item>(items: readonly Item[], count: number): Item[] => random.shuffle(items).slice(0, count);
  let waiting: Bot[] = [];
  return Array.from({ length: steps }, () => {
    if (waiting.length === 0) waiting = random.shuffle(bots);
    const bot = waiting.pop() as Bot;
    const others = bots.filter((other) => other !== bot).flat();
    const intents = [...some(bot, recipe.ownIntents), ...some(others, recipe.otherIntents)];
    const draw = (kind: keyof Intent): { text: string; intent: number }[] =>
      intents.flatMap((each, intent) => some(each[kind], recipe[kind]).map((text) => ({ text, intent })));
    const valid = draw('texts');
    const rows = [...valid, ...draw('misses')];
    return { texts: rows.map(({ text }) => text), intents: rows.map(({ intent }) => intent), valid: valid.length };
  });
}

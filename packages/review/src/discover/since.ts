import type { Model } from '@ood/classifier';
import { InputError } from '@ood/core/errors';
import { groupBy } from '@ood/core/tally';
import { strings } from '@ood/runtime/checks';
import { countMessages, tally, textKey } from '@ood/runtime/examples';
import { scoreLog } from '../log/score-log.ts';
import { type DiscoverOptions, type Discovery, discover, type Group } from './discover.ts';
import { type Counts, chanceOfGrowth } from './growth.ts';

export interface ChangedGroup extends Group {
  /** How many messages of the earlier log belong to it. */
  before: number;
  /** Null where chance could explain its size. */
  change: 'new' | 'grew' | null;
}

export interface DiscoverySince extends Discovery {
  groups: ChangedGroup[];
  since: {
    logged: Counts;
    /** `change` is null where chance could explain the difference in the share. */
    rejected: Counts & { change: 'rose' | 'fell' | null };
    /** The intents whose share of the messages grew by more than chance, the largest gain first. */
    grew: (Counts & { label: string })[];
  };
}

/** The usual level. It is shared among the intents, or the groups, so that a model of many does not raise false alarms. */
const LEVEL = 0.05;
/** A new group may have drawn in a stray or two of the earlier log, so it is new if its share is this many times what it was. */
const NEW_FROM = 10;

/**
 * Groups a log as `discover` does, and says what has changed since an earlier one. The one model answers both, so each
 * change is the traffic's. Of a log that begins with all of the earlier one, only the rest counts.
 *
 * @example
 * const { since, groups } = await discoverSince(model, await readLog('june.jsonl'), await readLog('may.jsonl'));
 */
export async function discoverSince(
  model: Model,
  log: readonly string[],
  earlier: readonly string[],
  options: DiscoverOptions = {},
): Promise<DiscoverySince> {
  const problem = strings(log, 'log') ?? strings(earlier, 'earlier');
  if (problem) throw new InputError(problem);
  const hasGrown = log.length > earlier.length && earlier.every((text, at) => text === log[at]);
  const later = hasGrown ? log.slice(earlier.length) : log;
  const [before, after] = [earlier, later].map((own) => new Map(tally(own).map((text) => [text.key, text])));
  const count = (keys: Iterable<string>): Counts => {
    const distinct = [...new Set(keys)];
    const inLog = (own: typeof before): number => countMessages(distinct.flatMap((key) => own.get(key) ?? []));
    return { before: inLog(before), after: inLog(after) };
  };
  const ofLater = (texts: readonly string[]): string[] =>
    [...new Set(texts.map(textKey))].flatMap((key) => after.get(key)?.messages ?? []);

  // Grouped together, the two logs have the same groups, whose sizes can be compared.
  const found = await discover(model, [...later, ...earlier], options);
  const scored = await scoreLog(model, [...new Map([...before, ...after]).values()], options);
  const logged = count(scored.map(({ key }) => key));
  const gainOf = (own: Counts): number => own.after / logged.after - own.before / logged.before;

  const groups = found.groups.flatMap((group): ChangedGroup[] => {
    const [own, texts] = [count(group.texts.map(textKey)), ofLater(group.texts)];
    const chance = chanceOfGrowth(own, logged);
    // A group's least typical texts are often strays, which both logs have, so its more typical half is tried too.
    const core = count(group.texts.slice(0, Math.ceil(group.texts.length / 2)).map(textKey));
    const isNew = [own, core].some(
      (part) =>
        chanceOfGrowth(part, logged) < LEVEL && part.after / logged.after >= (NEW_FROM * part.before) / logged.before,
    );
    const change = isNew ? 'new' : chance < LEVEL / found.groups.length ? 'grew' : null;
    const typical = [...groupBy(texts, textKey).values()].slice(0, group.typical.length).map(([text]) => text);
    return own.after === 0 ? [] : [{ ...group, size: own.after, typical, texts, before: own.before, change }];
  });
  const byIntent = groupBy(scored, ({ accepted, bestGuess }) => (accepted ? bestGuess : null));
  const grew = [...byIntent]
    .flatMap(([label, texts]) => (label === null ? [] : [{ label, ...count(texts.map(({ key }) => key)) }]))
    .filter((own) => chanceOfGrowth(own, logged) < LEVEL / model.labels.length)
    .sort((a, b) => gainOf(b) - gainOf(a));
  const rejected = count(scored.flatMap(({ key, accepted }) => (accepted ? [] : [key])));
  const accepted = { before: logged.before - rejected.before, after: logged.after - rejected.after };
  const [hasRisen, hasFallen] = [rejected, accepted].map((own) => chanceOfGrowth(own, logged) < LEVEL / 2);
  const strays = ofLater(found.strays);
  return {
    logged: logged.after,
    considered: groups.reduce((total, { size }) => total + size, strays.length),
    groups: groups.sort((a, b) => b.size - a.size),
    strays,
    since: { logged, rejected: { ...rejected, change: hasRisen ? 'rose' : hasFallen ? 'fell' : null }, grew },
  };
}

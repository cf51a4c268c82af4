import { fromPieces, type Marked, splitAt } from '@ood/runtime/markup';
import type { JsonValue } from '../json/json-value.ts';
import { MAX_READ_LENGTH } from '../limits.ts';

/** Longer values are not used, so that a text cannot grow without bound. */
const MAX_VALUE_LENGTH = 100;

/** `{name}`, as Alexa and Lex write it. */
export const IN_BRACES = /\{([^{}]+)\}/g;
/** `@name`, but not in an e-mail address. Dots and dashes may be inside it. */
export const AFTER_AT = /(?<![\w.])@([\p{L}_](?:[\p{L}\p{N}_.-]*[\p{L}\p{N}_])?)/gu;

export type Fill = (template: string) => Marked & { unfilled: string[] };

/** The words that can stand for an entity in a text, each with its value. */
export type Entity = ReadonlyMap<string, string>;

export function entityOf(pairs: readonly (readonly [words: string, value: string])[]): Entity {
  const entity = new Map<string, string>();
  for (const [words, value] of pairs)
    if (words && words.length <= MAX_VALUE_LENGTH && !entity.has(words)) entity.set(words, value);
  return entity;
}

/** Of lists that each have a value and then its synonyms. The values come first. */
export function entityOfLists(lists: readonly (readonly string[])[]): Entity {
  const synonyms = lists.flatMap(([value, ...others]) => others.map((words) => [words, value] as const));
  return entityOf([...lists.map(([value]) => [value, value] as const), ...synonyms]);
}

/** `{value, synonyms}`, as several products have it. */
export function valueWithSynonyms(entry: JsonValue): string[] {
  return [entry.get('value').text(), ...entry.get('synonyms').map((synonym) => synonym.text())];
}

/**
 * Makes what fills one intent's templates. A placeholder takes its values in turn, so a template gives one text: near
 * copies would vouch for each other when the threshold is set. With no values, its name stands in, as words.
 *
 * @param placeholder Its first group is the name.
 * @param slotName By default the placeholder's.
 */
export function filler(
  placeholder: RegExp,
  entityFor: (name: string, written: string) => Entity | undefined,
  slotName: (name: string, written: string) => string = (name) => name,
): Fill {
  // By entity and not by name, so that a journey does not end where it starts.
  const turns = new WeakMap<Entity, Iterator<[string, string]>>();
  function nextOf(entity: Entity): [string, string] {
    const next = turns.get(entity)?.next().value;
    if (next) return next;
    turns.set(entity, entity.entries());
    return nextOf(entity);
  }
  return (template) => {
    const unfilled: string[] = [];
    if (template.length > MAX_READ_LENGTH) return { text: template, slots: [], unfilled };
    const pieces = splitAt(template, placeholder, ([written, name]) => {
      const entity = entityFor(name.trim(), written);
      if (!entity?.size) {
        unfilled.push(written);
        return { text: asWords(name) };
      }
      const [text, value] = nextOf(entity);
      return { text, value, name: slotName(name.trim(), written) };
    });
    return { ...fromPieces(pieces), unfilled };
  };
}

/** `PickUpCity` and `sys.geo-city` give "pick up city" and "geo city". */
function asWords(name: string): string {
  return name
    .replace(/^sys[.-]/, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[\s_.-]+/g, ' ')
    .trim()
    .toLowerCase();
}

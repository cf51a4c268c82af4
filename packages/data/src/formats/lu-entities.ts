import type { Source } from '../row.ts';
import { filledLines } from '../split-lines.ts';
import { sentenceOf } from './lu-pattern.ts';
import { type Entity, entityOf, type Fill, filler } from './placeholders.ts';

/** An escape, `{entity}` or an innermost `{@entity=text}`, which stay, or one of the two ends of an entity around those. */
const OUTER_ENTITY = /(\\.|\{[^{}=]+(?:=[^{}\\]*)?\})|\{[^{}=]+= *| ?\}/g;
/** With a role after a colon, and its text after an equals sign, if it has them. */
const ENTITY = /(?<!\\)\{ ?@?([^{}:=]+)(?:[:=][^{}]*)?\}/g;
const ESCAPE = /\\([{}[\]()|\\])/g;

/** Gives, for each intent of a .lu file, what reads its examples and patterns. */
export function exampleReader(lu: string, source: Source): () => Fill {
  // Entities are mostly declared below the intents, and many files have no use for them.
  let lists: Map<string, Entity> | undefined;
  function entityFor(name: string, written: string): Entity | undefined {
    lists ??= listEntities(lu, source);
    const words = /=(.*)\}/s.exec(written)?.[1].trim();
    return words ? new Map([[words, lists.get(name)?.get(words) ?? words]]) : lists.get(name);
  }
  return () => {
    const fill = filler(ENTITY, entityFor, (name, written) => /^[^=]*?:([^=}]+)/.exec(written)?.[1].trim() ?? name);
    return (example) => {
      const { text, slots, unfilled } = fill(sentenceOf(example.replace(OUTER_ENTITY, '$1')));
      if (!text.includes('\\')) return { text, slots, unfilled };
      const plain = (end?: number): string => text.slice(0, end).replace(ESCAPE, '$1');
      const moved = slots.map((slot) => ({ ...slot, start: plain(slot.start).length, end: plain(slot.end).length }));
      return { text: plain(), slots: moved, unfilled };
    };
  };
}

/** `@ list NAME =` and the older `$NAME:value=`, with the values and synonyms listed under them. */
function listEntities(lu: string, source: Source): Map<string, Entity> {
  const lists = new Map<string, [string, string][]>();
  let current: [string, string][] | undefined;
  let value: string | undefined;
  for (const { content } of filledLines(lu, source)) {
    if (/^[#@$]/.test(content)) {
      const [, list, declared] = /^@ *(list +)?("[^"]+"|[^\s=]+)/.exec(content) ?? [];
      const [, older, named] = /^\$([^:]+):([^=]+)=$/.exec(content) ?? [];
      const name = (declared ?? older ?? '').replaceAll('"', '').trim();
      if ((list || older) && !lists.has(name)) lists.set(name, []);
      current = lists.get(name);
      value = named?.trim();
      if (value) current?.push([value, value]);
    } else if (current && /^[-*+]/.test(content)) {
      if (content.endsWith(':')) value = content.slice(1, -1).trim();
      for (const words of content.slice(1).replace(/:$/, '').split(/[,;]/))
        current.push([words.trim(), value ?? words.trim()]);
    }
  }
  return new Map([...lists].map(([name, pairs]) => [name, entityOf(pairs)]));
}

import { MAX_READ_LENGTH } from '../limits.ts';

/** Longer values are not used, so that a text cannot grow without bound. */
const MAX_VALUE_LENGTH = 100;

/** `{name}`, as Alexa and Lex write it. */
export const IN_BRACES = /\{([^{}]+)\}/g;
/** `@name`, but not in an e-mail address. Dots and dashes may be inside it. */
export const AFTER_AT = /(?<![\w.])@([\p{L}_](?:[\p{L}\p{N}_.-]*[\p{L}\p{N}_])?)/gu;

export type Fill = (template: string) => { text: string; unfilled: string[] };

/** The values that can stand in a text, each once. */
export function usable(values: readonly string[]): string[] {
  return [...new Set(values)].filter((value) => value && value.length <= MAX_VALUE_LENGTH);
}

/**
 * Makes what fills one intent's templates. A placeholder takes its values in turn, so a template gives one text: near
 * copies would vouch for each other when the threshold is set. With no values, its name stands in, as words.
 *
 * @param placeholder Its first group is the name.
 */
export function filler(
  placeholder: RegExp,
  valuesOf: (name: string, written: string) => readonly string[] | undefined,
): Fill {
  // By list and not by name, so that a journey does not end where it starts.
  const turns = new WeakMap<readonly string[], number>();
  return (template) => {
    const unfilled: string[] = [];
    if (template.length > MAX_READ_LENGTH) return { text: template, unfilled };
    const text = template.replace(placeholder, (written, name: string) => {
      const values = valuesOf(name.trim(), written);
      if (!values?.length) {
        unfilled.push(written);
        return asWords(name);
      }
      const turn = turns.get(values) ?? 0;
      turns.set(values, turn + 1);
      return values[turn % values.length];
    });
    return { text: text.trim(), unfilled };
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

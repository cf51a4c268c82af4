import { groupBy } from '@ood/core/tally';
import type { Encoder } from '../encoder/encoder.ts';
import type { Dictionary } from './dictionary.ts';
import { findPeople } from './people.ts';
import { keyOf, NUMBER, type ValuesData } from './values.ts';
import { hasWord } from './word-filter.ts';

/** An intent has names, or numbers, if this share of its examples do. */
const OFTEN = 0.25;

/** `examples` holds each intent's texts, without users' messages, whose names and numbers must not be listed. */
export async function fitValues(
  examples: string[][],
  labels: readonly string[],
  { dictionary, encoder }: { dictionary: Dictionary | null; encoder: Pick<Encoder, 'embed'> },
): Promise<ValuesData> {
  const people = dictionary ? await findPeople(examples.flat(), dictionary, encoder) : new Set<string>();
  const numbersOf = (text: string): string[] => text.toLowerCase().match(NUMBER) ?? [];
  const namesOf = (text: string): string[] => text.match(/\p{L}+/gu)?.filter((word) => people.has(word)) ?? [];
  const tellingNames = tellingValues(examples, labels, namesOf);
  const freeNamesOf = (text: string): string[] => namesOf(text).filter((name) => !tellingNames.has(name));
  const isOften = (texts: string[], valuesOf: (text: string) => string[]): boolean =>
    texts.length > 0 && texts.filter((text) => valuesOf(text).length > 0).length >= OFTEN * texts.length;

  const naming = examples.flatMap((texts, intent) => (isOften(texts, freeNamesOf) ? [intent] : []));
  const forms = (name: string): string[] => {
    const lower = name.toLowerCase();
    return dictionary && hasWord(dictionary.filter, lower) ? [name] : [lower, lower[0].toUpperCase() + lower.slice(1)];
  };
  const names = naming.length > 0 ? examples.flat().flatMap(freeNamesOf).flatMap(forms) : [];
  const telling = new Set([...tellingValues(examples, labels, numbersOf)].map(keyOf));
  const freeNumbersOf = (text: string): string[] => numbersOf(text).filter((own) => !telling.has(keyOf(own)));
  return {
    names: [...new Set(names)].sort().join(' '),
    naming,
    numeric: examples.flatMap((texts, intent) => (isOften(texts, freeNumbersOf) ? [intent] : [])),
    telling: [...telling].sort().join(' '),
  };
}

/** Those that an intent is named for, that most of its examples have, or that alone set an example apart from another intent's. */
function tellingValues(
  examples: string[][],
  labels: readonly string[],
  valuesOf: (text: string) => string[],
): Set<string> {
  const rows = examples.flatMap((texts, intent) =>
    texts.flatMap((text) => {
      const values = valuesOf(text);
      const frame = values.reduce((rest, value) => rest.replace(value.toLowerCase(), '_'), text.toLowerCase());
      return values.map((value) => ({ value, frame, intent }));
    }),
  );
  const isShared = (own: { intent: number }[]): boolean => own.some(({ intent }) => intent !== own[0].intent);
  const byFrame = groupBy(rows, ({ frame }) => frame);
  const telling = [...groupBy(rows, ({ value }) => value)].filter(([value, own]) => {
    if (own.some(({ intent }) => keyOf(labels[intent]).includes(keyOf(value)))) return true;
    if (isShared(own)) return false;
    const isInMost = own.length > Math.max(1, examples[own[0].intent].length / 2);
    return isInMost || own.some(({ frame }) => isShared(byFrame.get(frame) ?? []));
  });
  return new Set(telling.map(([value]) => value));
}

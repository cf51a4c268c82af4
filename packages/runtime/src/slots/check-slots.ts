import {
  all,
  boolean,
  finite,
  isRecord,
  listOf,
  oneOf,
  optional,
  orNull,
  type Rule,
  rule,
  shape,
  string,
  strings,
  whole,
} from '../checks/rules.ts';
import { matrix, numbers } from '../file/array-rules.ts';
import type { InvertedIndex } from '../head/inverted-index.ts';
import {
  DATE_LANGUAGES,
  LENGTHS,
  LONGEST_SPAN,
  ROLES,
  SLOT_TYPES,
  type SlotData,
  type SlotDeclaration,
  type SlotValues,
  type StoredSlot,
  type Tagger,
} from './slot-data.ts';

export const DECLARATION_RULES: Record<keyof SlotDeclaration, Rule> = {
  values: optional(
    rule('a list of strings, or each value with a list of its synonyms', (values: object) =>
      (isRecord(values) ? Object.values(values).map((synonyms) => synonyms ?? []) : [values]).every(
        (list) => !strings(list, ''),
      ),
    ),
  ),
  pattern: optional(string),
  type: optional(oneOf(...SLOT_TYPES)),
  language: optional(oneOf(...DATE_LANGUAGES)),
  prefer: optional(oneOf('future', 'past')),
};

const index = (rows: number): Rule =>
  shape<InvertedIndex>((own) => ({
    keys: numbers(Int32Array, { least: 0, ascending: true }),
    rows: numbers(Int32Array, { least: 0, most: rows - 1 }),
    values: numbers(Float32Array, { length: own.rows?.length }),
    starts: numbers(Int32Array, { length: own.keys?.length + 1, least: 0, most: own.rows?.length, ascending: true }),
  }));

/** `size` is that of a text's vector. */
export const slotsRule = (intents: number, size: number): Rule =>
  shape<SlotData>(({ slots }) => ({
    slots: listOf(
      shape<StoredSlot>({
        name: string,
        declared: orNull(shape<SlotDeclaration>(DECLARATION_RULES)),
        intents: listOf(whole(0, intents - 1)),
        ...{ isOpen: boolean, isChosen: boolean, hasDigits: boolean, repeatCost: finite },
      }),
    ),
    marked: index(slots?.length),
    synonyms: listOf(rule('a slot, a key and a value', (own: unknown[]) => typeof own?.[2] === 'string')),
    longest: whole(1, LONGEST_SPAN),
    tagger: orNull(
      shape<Tagger>({
        dense: matrix((slots?.length + 1) * ROLES),
        sparse: index((slots?.length + 1) * ROLES),
        lengths: matrix(slots?.length + 1, LENGTHS),
      }),
    ),
    values: shape<SlotValues>({
      kinds: all(
        matrix(undefined, size),
        rule('a row for each slot', ({ rows }: { rows: number }) => rows >= slots.length),
      ),
      families: listOf(whole(0), slots?.length),
      standIns: listOf(strings, slots?.length),
      vocabulary: numbers(Uint8Array),
    }),
    doubtful: finite,
    convincing: finite,
    hopeless: finite,
  }));

import type { Listeners } from '../checks/check-options.ts';
import type { Encoder } from '../encoder/encoder.ts';
import type { Example, TrainingData } from '../examples/example.ts';
import type { Scale } from '../policy/policy.ts';
import { alignWords } from './align-words.ts';
import { fitTagger, type MarkedSentence } from './fit-tagger.ts';
import { fitValues } from './fit-values.ts';
import { findKnown, indexPhrases } from './known-phrases.ts';
import type { Match } from './match.ts';
import { openMatcher, openMatchers } from './match-declared.ts';
import {
  DATE_LANGUAGES,
  LONGEST_SPAN,
  type SlotData,
  type SlotDeclaration,
  type Span,
  type StoredSlot,
} from './slot-data.ts';
import { inWords, overlap, phraseKey, splitWords, type Word } from './split-words.ts';
import { wordFeatures } from './word-features.ts';
import { wordVectors } from './word-vectors.ts';

export interface SlotPlan extends Listeners {
  encoder: Pick<Encoder, 'embed'>;
  /** The form in which the reader has an example embedded. */
  formOf(text: string): string;
  inEnglish: boolean;
  scale: Scale;
}

/** An example, with its spans in characters. */
interface Row {
  text: string;
  intent: number;
  words: Word[];
  marks: Span[];
  matches: Match[];
}

/** A span may be this many words longer than any mark. */
const MORE_WORDS = 2;
/**
 * In units of the scale, above the first threshold. The best of several readings flatters a text, so it must pass by more.
 * They were set by hand, on a shop's requests and on small talk about its products. On SNIPS's validation rows, no
 * stand-in made up for a gap that was even one unit below the threshold.
 */
const ABOVE_CUT = { doubtful: 1, convincing: 2.5, hopeless: -1.5 };
const TEXTS_AT_ONCE = 256;

export async function fitSlots(examples: readonly Example[], data: TrainingData, plan: SlotPlan): Promise<SlotData> {
  // Nobody looked for slots in an answer or a written example that has no marks.
  const own = examples.filter(({ label, origin, slots }) => data.labels.includes(label) && (!origin || slots?.length));
  const declarations = new Map(Object.entries(data.slots ?? {}));
  const markedNames = own.flatMap(({ slots = [] }) => slots.map(({ name }) => name)).sort();
  const named: Pick<StoredSlot, 'name' | 'declared'>[] = [];
  for (const name of new Set([...declarations.keys(), ...markedNames]))
    named.push({ name, declared: await withLanguage(declarations.get(name), own, plan.inEnglish) });
  const places = new Map(named.map(({ name }, slot) => [name, slot]));
  const matchDeclared = await openMatchers(named);

  const withMarks = new Set(own.flatMap(({ label, slots }) => (slots?.length ? [label] : [])));
  const synonyms = new Map<string, SlotData['synonyms'][number]>();
  const rows = own
    .filter(({ label }) => withMarks.has(label))
    .map(({ text, label, slots = [] }): Row => {
      const words = splitWords(text);
      const marks = slots.map(({ name, start, end, value, synonyms: others = [] }) => {
        const [slot, phrase] = [places.get(name) as number, text.slice(start, end)];
        for (const key of (value === undefined ? others : [phrase, value, ...others]).map(phraseKey))
          synonyms.set(`${slot} ${key}`, [slot, key, value ?? phrase]);
        return { slot, start, end };
      });
      return { text, intent: data.labels.indexOf(label), words, marks, matches: matchDeclared(text, words) };
    });

  const phrases = named.map((): string[] => []);
  for (const { text, marks } of rows)
    for (const { slot, start, end } of marks) phrases[slot].push(text.slice(start, end));
  const keys = phrases.map((all) => all.map(phraseKey));
  for (const [slot, key] of synonyms.values()) keys[slot].push(key);
  const lengths = phrases.flat().map((phrase) => splitWords(phrase).length + MORE_WORDS);
  const fitted = {
    slots: named.map((slot, place) => ({ ...slot, ...describeMarks(place, rows, phrases[place], slot.declared) })),
    marked: indexPhrases(keys),
    synonyms: [...synonyms.values()],
    longest: Math.min(
      LONGEST_SPAN,
      lengths.reduce((a, b) => Math.max(a, b), 1),
    ),
    doubtful: plan.scale.cut - ABOVE_CUT.doubtful * plan.scale.unit,
    convincing: plan.scale.cut - ABOVE_CUT.convincing * plan.scale.unit,
    hopeless: plan.scale.cut - ABOVE_CUT.hopeless * plan.scale.unit,
  };
  const sentences = await toSentences(rows, fitted, plan);
  const sizes = { slots: named.length, longest: fitted.longest, seed: data.seed };
  const values = await fitValues(fitted.slots, phrases, examples, plan.encoder);
  return { ...fitted, values, tagger: sentences.length > 0 ? await fitTagger(sentences, sizes, plan) : null };
}

/** Another language must read this many times as much as English does, since each reads a little of any text. */
const LANGUAGE = { lead: 1.5, texts: 300 };

async function withLanguage(
  declared: SlotDeclaration | undefined,
  examples: readonly Example[],
  inEnglish: boolean,
): Promise<SlotDeclaration | null> {
  if (declared?.type !== 'date' || declared.language) return declared ?? null;
  // With few dates among them, an English word that is a date elsewhere would decide: "to" is Thursday in Swedish.
  if (inEnglish) return { ...declared, language: 'en' };
  const some = examples.filter((_, row) => row % Math.ceil(examples.length / LANGUAGE.texts) === 0);
  let best = { language: DATE_LANGUAGES[0] as SlotDeclaration['language'], letters: 0 };
  for (const language of DATE_LANGUAGES) {
    const match = await openMatcher('', { type: 'date', language });
    const read = some.flatMap(({ text }) => match(text, []).map(({ start, end }) => text.slice(start, end)));
    const letters = read.join('').replace(/\P{L}/gu, '').length * (language === 'en' ? LANGUAGE.lead : 1);
    if (letters > best.letters) best = { language, letters };
  }
  return { ...declared, language: best.language };
}

function describeMarks(
  slot: number,
  rows: readonly Row[],
  phrases: readonly string[],
  declared: SlotDeclaration | null,
): Omit<StoredSlot, 'name' | 'declared'> {
  const own = <Given extends Span>(spans: Given[]): Given[] => spans.filter((span) => span.slot === slot);
  const isAlone = (span: Span, others: Span[]): boolean => !others.some((other) => overlap(other, span));
  const marking = rows.filter(({ marks }) => own(marks).length > 0);
  const intents = [...new Set(marking.map(({ intent }) => intent))];
  const repeating = marking.filter(({ marks }) => own(marks).length > 1).length;
  return {
    intents,
    isOpen: marking.some(({ marks, matches }) => own(marks).some((mark) => isAlone(mark, own(matches)))),
    isChosen: rows.some(
      ({ intent, marks, matches }) =>
        intents.includes(intent) &&
        (marks.length > 0 || declared?.type !== undefined) &&
        own(matches).some((match) => isAlone(match, marks)),
    ),
    hasDigits: phrases.length > 0 && phrases.every((phrase) => /\p{N}/u.test(phrase)),
    repeatCost: Math.log((marking.length + 1) / (repeating + 1)),
  };
}

async function toSentences(
  rows: readonly Row[],
  { slots, marked, longest }: Pick<SlotData, 'slots' | 'marked' | 'longest'>,
  { encoder, formOf, onProgress, signal }: SlotPlan,
): Promise<MarkedSentence[]> {
  // An example with a listed value and no mark at all was passed over by whoever marked the others.
  const telling = rows.filter(
    ({ intent, marks, matches }) =>
      marks.length > 0 ||
      !matches.some(({ slot }) => slots[slot].intents.includes(intent) && !slots[slot].declared?.type),
  );
  const sentences: MarkedSentence[] = [];
  for (let done = 0; done < telling.length; done += TEXTS_AT_ONCE) {
    onProgress?.({ step: 'Reading slots', done, total: telling.length });
    signal?.throwIfAborted();
    const some = telling.slice(done, done + TEXTS_AT_ONCE);
    const forms = some.map(({ text }) => formOf(text));
    const { tokens = [] } = await encoder.embed(forms, true);
    for (const [at, { text, intent, marks, matches, words: given }] of some.entries()) {
      const words = forms[at] === text ? given : alignWords(splitWords(forms[at]), given);
      const spans = marks
        .map((mark) => inWords(mark, words))
        .filter(
          ({ start, end }, place, all) => end > start && end - start <= longest && !(start < all[place - 1]?.end),
        );
      const matched = matches.map((match) => inWords(match, words));
      sentences.push({
        vectors: wordVectors(words, tokens[at]),
        features: wordFeatures({ words, intent, known: findKnown(words, marked, longest, spans), matched }),
        slots: [...slots.keys()].filter((slot) => slots[slot].intents.includes(intent)),
        spans,
      });
    }
  }
  return sentences;
}

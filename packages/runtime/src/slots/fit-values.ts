// What without-values.ts needs: what each slot's values are like, and which words can stand for them.
import type { Encoder } from '../encoder/encoder.ts';
import type { Example } from '../examples/example.ts';
import { OUT_OF_SCOPE } from '../examples/out-of-scope.ts';
import { fromRows, normaliseRows, rowOf, rowsOf } from '../math/matrix.ts';
import { argMax, dot, sum } from '../math/vector.ts';
import { toWordFilter } from '../reader/word-filter.ts';
import { phrasesOf } from './match-list.ts';
import { OTHER_KINDS } from './other-kinds.ts';
import type { SlotValues, StoredSlot } from './slot-data.ts';
import { overlap, splitWords } from './split-words.ts';

/** So many of a slot's values give their direction. */
const VALUES_EMBEDDED = 40;
/** A stand-in must not decide the intent either, so no intent may have more than `share` of its uses. The commonest are tried. */
const STAND_INS = { kept: 2, tried: 100, share: 0.6, perLogUse: 0.1 };

/** `phrases` are each slot's marked ones. */
export async function fitValues(
  slots: readonly StoredSlot[],
  phrases: readonly string[][],
  examples: readonly Example[],
  encoder: Pick<Encoder, 'embed'>,
): Promise<SlotValues> {
  const uses = countUses(examples);
  const neutral = Array.from(uses, ([word, byIntent]) => ({ word, counts: [...byIntent.values()] }))
    .filter(({ word, counts }) => /^\p{L}{3,}$/u.test(word) && Math.max(...counts) <= STAND_INS.share * sum(counts))
    .sort((a, b) => sum(b.counts) - sum(a.counts))
    .slice(0, STAND_INS.tried);

  const ofSlots = slots.map(({ name, declared, hasDigits }, slot) => {
    if (declared ? !declared.values : hasDigits) return [];
    const listed = declared?.values ? phrasesOf(declared.values).map(([phrase]) => phrase) : [];
    const all = [...new Set([...phrases[slot], ...listed])];
    return [
      name.replace(/[_/.-]+/g, ' '),
      ...all.filter((_, at) => at % Math.ceil(all.length / VALUES_EMBEDDED) === 0),
    ];
  });
  const { vectors } = await encoder.embed([...ofSlots, ...OTHER_KINDS, neutral.map(({ word }) => word)].flat());
  const left = rowsOf(vectors);
  const [groups, ofNeutral] = [[...ofSlots, ...OTHER_KINDS].map(({ length }) => left.splice(0, length)), left];
  const total = (group: Float32Array[]): Float32Array =>
    group.reduce((all, own) => all.map((value, i) => value + own[i]), new Float32Array(vectors.columns));
  const kinds = normaliseRows(fromRows(groups.map(total)));

  const standIns = ofSlots.map(([name], slot) => {
    if (name === undefined) return [];
    const best = ofNeutral
      .flatMap((own, at) => {
        // The last of the other kinds is that of words such as "it". A word that is more like those names no thing.
        const lead = dot(own, rowOf(kinds, slot)) - dot(own, rowOf(kinds, kinds.rows - 1));
        const merit = STAND_INS.perLogUse * Math.log(sum(neutral[at].counts)) + dot(own, groups[slot][0]) + lead;
        return lead > 0 ? [{ word: neutral[at].word, merit }] : [];
      })
      .sort((a, b) => b.merit - a.merit)
      .slice(0, STAND_INS.kept);
    return [...new Set([name, ...best.map(({ word }) => word)])];
  });
  const others = rowsOf(kinds).slice(slots.length);
  const families = ofSlots.map(({ length }, slot) =>
    length === 0 ? slot : slots.length + argMax(others.map((kind) => dot(rowOf(kinds, slot), kind))),
  );
  return { kinds, families, standIns, vocabulary: toWordFilter([...uses.keys()]) };
}

/** How often each intent's examples have each word outside their marks. Users' messages may be private, and do not count. */
function countUses(examples: readonly Example[]): Map<string, Map<string, number>> {
  const uses = new Map<string, Map<string, number>>();
  for (const { text, label, origin, slots = [] } of examples) {
    for (const word of origin || label === OUT_OF_SCOPE ? [] : splitWords(text)) {
      if (slots.some((slot) => overlap(slot, word))) continue;
      const byIntent = uses.get(word.form) ?? new Map<string, number>();
      uses.set(word.form, byIntent.set(label, (byIntent.get(label) ?? 0) + 1));
    }
  }
  return uses;
}

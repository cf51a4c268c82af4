import { groupBy } from '@ood/core/tally';
import { openTalk, type SmallTalkData, type TalkIntent, type TalkKind } from './small-talk.ts';
import { TALK_WORDS } from './talk-words.ts';
import { wordsOf } from './words.ts';

/** An intent is small talk itself if this share of its examples have words of one kind, and one has nothing else. */
const MOSTLY = 0.5;
/** It was trained on a kind if one example is nothing else, or this share of them have its words. */
const OFTEN = 0.25;

/** Which intents were trained on which kinds of small talk. `examples` holds each intent's texts. */
export function fitSmallTalk(
  examples: string[][],
  labels: readonly string[],
  isListable: (word: string) => boolean,
): SmallTalkData {
  const talkOf = openTalk(TALK_WORDS);
  const intents = examples.flatMap((texts, intent): TalkIntent[] => {
    const talk = texts.flatMap((text) => {
      const { kind, others } = talkOf(text);
      return kind ? [{ text, kind, isWhole: others.length === 0 }] : [];
    });
    const byKind = [...groupBy(talk, ({ kind }) => kind).values()]
      .filter((own) => own.some(({ isWhole }) => isWhole) || own.length >= OFTEN * texts.length)
      .sort((a, b) => b.length - a.length);
    const named = talkOf(labels[intent]);
    const kinds: TalkKind[] = byKind.map(([{ kind }]) => kind);
    if (named.kind && named.others.length === 0 && !kinds.includes(named.kind)) kinds.push(named.kind);
    if (kinds.length === 0) return [];
    if (!byKind[0] || byKind[0].length < MOSTLY * texts.length || !byKind[0].some(({ isWhole }) => isWhole))
      return [{ intent, kinds, plain: '', words: '' }];
    // The shortest is a word or two of the lists, and so tells nothing of the examples.
    const [plain] = byKind[0]
      .flatMap(({ text, isWhole }) => (isWhole ? wordsOf(text).join('_') : []))
      .sort((a, b) => a.length - b.length);
    return [{ intent, kinds, plain, words: [...new Set(texts.flatMap(wordsOf))].filter(isListable).sort().join(' ') }];
  });
  return { phrases: TALK_WORDS, intents };
}

import {
  all,
  boolean,
  finite,
  listOf,
  oneOf,
  orNull,
  type Rule,
  type Rules,
  rule,
  shape,
  string,
  whole,
} from '../checks/rules.ts';
import { bytes, numbers } from '../file/array-rules.ts';
import type { SeveralData } from '../requests/several.ts';
import type { Dictionary } from './dictionary.ts';
import type { IntentMood } from './mood.ts';
import type { OppositesData } from './opposites.ts';
import type { ReaderData } from './reader.ts';
import type { RefusalData } from './refusal.ts';
import type { RequestData } from './request.ts';
import { type SmallTalkData, TALK_KINDS, type TalkIntent } from './small-talk.ts';
import type { SpellingData } from './speller.ts';
import type { ValuesData } from './values.ts';
import { openWording, type StoredWording, WORDING_NAMES } from './wording.ts';

const step = <Data>(rules: Rules<Data>): Rule => orNull(shape<Data>(rules));

/** A pattern that is matched many times must be global. */
function opens(stored: StoredWording): boolean {
  try {
    const { place, takenBack, settled, joint } = openWording(stored);
    return [place, takenBack, settled, joint].every(({ global }) => global);
  } catch {
    return false;
  }
}

/** What a model file must hold for a reader of so many intents, whose encoder's vectors have this size. */
export function readerRule(intents: number, size: number): Rule {
  const intent = whole(0, intents - 1);
  const someIntents = listOf(intent);
  return shape<ReaderData>({
    normalForm: boolean,
    words: string,
    unlisted: orNull(bytes),
    wording: orNull(all(listOf(listOf(string, 2), WORDING_NAMES.length), rule('patterns', opens))),
    unreadable: step({ characters: string }),
    spelling: step<SpellingData>({
      capitalised: string,
      dictionary: step<Dictionary>({ filter: bytes, common: listOf(string, 2), antonyms: string }),
      wary: boolean,
    }),
    request: step<RequestData>({
      weights: numbers(Float32Array, { length: size }),
      bias: finite,
      courtesies: someIntents,
      politeWords: string,
      cueWords: string,
      settling: someIntents,
    }),
    refusal: step<RefusalData>({ refusing: someIntents, undoing: someIntents, faults: someIntents }),
    smallTalk: step<SmallTalkData>({
      phrases: (value, name) => shape({})(value, name) ?? listOf(string)(Object.values(value as object), name),
      intents: listOf(shape<TalkIntent>({ intent, kinds: listOf(oneOf(...TALK_KINDS)), plain: string, words: string })),
    }),
    values: step<ValuesData>({ names: string, naming: someIntents, numeric: someIntents, telling: string }),
    opposites: step<OppositesData>({
      against: listOf(string, intents),
      subjects: listOf(intent, intents),
    }),
    questions: orNull(listOf(shape<IntentMood>({ onlyCommands: boolean, done: string }), intents)),
    several: step<SeveralData>({ asides: someIntents, idleWords: string }),
  });
}

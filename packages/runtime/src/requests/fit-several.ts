import type { RequestData } from '../reader/request.ts';
import type { SmallTalkData } from '../reader/small-talk.ts';
import type { SeveralData } from './several.ts';

/** Model-written. "What should I do about that?" has only such words, and goes with the request beside it. */
const IDLE_WORDS = `
  a about advise afternoon again all also am an and any anyone anything appreciate are as asap assist assistance at be because been
  but by bye can can't cheers could day dear did do does doing don't evening explain figure find fix for from get give go going good
  had happen happened happening has have hello help here hey hi hope how i i'd i'm i've idea ideas if in into is issue it it's just
  kindly know let like look make many matter me mean morning much my need next no normal not now of oh ok okay on one or out please
  possible problem question quick reason regards resolve right should so solve some someone something sorry sort steps sure take tell thank
  thanks that that's the them then there these they think this those to today too understand up us very want was way we well what what's when where which
  why will with would wrong yes you your`;

export function fitSeveral(request: RequestData | null, smallTalk: SmallTalkData | null): SeveralData {
  const talk = smallTalk?.intents.flatMap(({ intent, plain }) => (plain ? intent : [])) ?? [];
  return {
    asides: [...new Set([...(request?.courtesies ?? []), ...talk])],
    idleWords: IDLE_WORDS.trim().split(/\s+/).join(' '),
  };
}

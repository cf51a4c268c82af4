import type { Wording } from './wording.ts';

/** A word that may say which way an action goes, in lower case. "From" and "to" come with their noun: `from:savings`. */
export interface Cue {
  word: string;
  start: number;
  end: number;
}

export const PARTICLE: RegExp = /^(?:on|off|up|down|in|out)$/;

export function cuesOf(text: string, wording: Wording): Cue[] {
  // Only a to z, so that places in it are places in the text.
  const lower = text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const cues: Cue[] = [];
  for (const { 0: word, index: start } of lower.matchAll(/[a-z]+/g)) {
    const [before, end] = [lower.slice(0, start).slice(-16), start + word.length];
    if (wording.noAction.test(before) && !word.endsWith('er')) continue;
    if (!PARTICLE.test(word) || wording.beforeParticle.test(before) || wording.afterParticle.test(lower.slice(end)))
      cues.push({ word, start, end });
  }
  for (const { 1: from, 2: noun, index: start } of lower.matchAll(wording.place))
    cues.push({ word: `${from ? 'from' : 'to'}:${noun}`, start, end: start });
  return cues;
}

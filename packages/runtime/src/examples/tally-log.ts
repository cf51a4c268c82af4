import { InputError } from '@ood/core/errors';
import { strings } from '../checks/rules.ts';
import { fingerprint, textKey } from './text-key.ts';

/** A distinct text of a log. */
export interface Logged {
  key: string;
  /** As it was first written. */
  text: string;
  /** Every time that it was written. */
  messages: string[];
}

/** In the order of their keys, so that the order of the log cannot matter. */
export function tally(log: readonly string[]): Logged[] {
  const problem = strings(log, 'log');
  if (problem) throw new InputError(problem);
  const byKey = new Map<string, Logged>();
  for (const text of log) {
    const key = textKey(text);
    const logged = byKey.get(key);
    if (logged) logged.messages.push(text);
    else if (key !== '') byKey.set(key, { key, text, messages: [text] });
  }
  if (byKey.size === 0) throw new InputError('The log is empty. Come back when it has some messages.');
  return [...byKey.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
}

export function countMessages(texts: readonly Logged[]): number {
  return texts.reduce((total, { messages }) => total + messages.length, 0);
}

/**
 * At most `most` of the texts, in their order, the frequent ones likelier. Each has a weight, the messages that it stands
 * for, so that sums over the sample estimate those over the log: priority sampling (Duffield, Lund and Thorup 2007).
 * A text's luck is its hash, so every command takes the same texts, and finds their vectors in the cache.
 */
export function sampleTraffic(texts: readonly Logged[], most: number): (Logged & { weight: number })[] {
  const priorities = Float64Array.from(texts, ({ key, messages }) => messages.length / luckOf(key));
  const bar = texts.length > most ? priorities.toSorted()[texts.length - most - 1] : 0;
  return texts
    .filter((_, index) => priorities[index] > bar)
    .map((text) => ({ ...text, weight: Math.max(text.messages.length, bar) }));
}

/** Spread evenly above 0 and up to 1. MurmurHash3's last step parts the fingerprints of texts that are nearly the same. */
function luckOf(key: string): number {
  let hash = fingerprint(key);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (1 + ((hash ^ (hash >>> 16)) >>> 0)) / 2 ** 32;
}

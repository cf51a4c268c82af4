import { groupBy } from '@ood/core/tally';
import { wordsOfName } from '../head/intent-names.ts';
import { cuesOf, PARTICLE } from './cues.ts';
import type { Dictionary } from './dictionary.ts';
import type { IntentMood } from './mood.ts';
import { PATTERNS } from './patterns.ts';
import { hasWord } from './word-filter.ts';
import { wordsOf } from './words.ts';

/** What may stand before a command's verb. */
const LEAD_IN =
  /^(?:(?:please|pls|kindly|just|now|hey|ok|go ahead and|help me|let'?s|(?:can|could|would|will) (?:you|u|i|we)|how (?:do|can) i|i(?: want| need|'d like| would like)(?: you)? to|i wanna),? )*/i;
/** No command starts with one of these. */
const NO_VERB =
  /^(?:i|we|you|s?he|they|it|my|our|the|an?|this|that|there|what|when|where|which|who|why|how|is|are|am|was|were|do|does|did|has|have|should|no|not|any\w*|some\w*)(?:'\w+)?$/;
/** Its first word is its subject: "Bluetooth keeps dropping". */
const STATEMENT = /^(?!(?:can|could|would|will|i) )\w+ (?:is|are|was|has|keeps?|not|does|\w+n't|\w\w\w+ed)\b/i;
/** A command with one of these asks to be told something, as a question does. */
const INFORMS =
  /^(?:tell|show|check|give|get|find|list|read|see|know|look|track|view|display|explain|search|locate|confirm|verify|describe|provide|report|status|pull|calculate|convert|translate)$/;
/** The shares of commands among the examples from which a question of the deed, and then any question of a state, is rejected. */
const COMMANDS = { most: 0.5, nearlyAll: 0.8 };
const IRREGULAR: Record<string, string[]> = {
  send: ['sent'],
  pay: ['paid'],
  buy: ['bought'],
  sell: ['sold'],
  freeze: ['froze', 'frozen'],
  close: ['shut'],
  open: ['open'],
  set: ['set'],
};

const verbOf = (text: string): string => wordsOf(text.replace(LEAD_IN, ''))[0] ?? '';

export function isCommand(text: string): boolean {
  const verb = verbOf(text);
  return verb !== '' && !NO_VERB.test(verb) && !INFORMS.test(verb) && !STATEMENT.test(text);
}

/** Set by hand: the least share of a topic's examples that name it, and the most that share another verb. */
const TOPIC = { named: 0.3, oneVerb: 0.25 };

/** An intent such as `wordpress` is named for what its examples are about, and they ask for all kinds of action on it. */
export function isTopic(texts: string[], label: string): boolean {
  const name = wordsOfName(label);
  // `current_to_savings` is a direction.
  if (name.some((word) => /^(?:from|to|into)$/.test(word))) return false;
  const rows = texts.map((text) => ({ verb: verbOf(text), words: wordsOf(text), commands: isCommand(text) }));
  const named = rows.filter(({ verb, words }) => !name.includes(verb) && name.every((word) => words.includes(word)));
  const acting = rows.filter(({ verb, commands }) => commands && !name.includes(verb));
  const isUsual = ({ length }: unknown[]): boolean => length > Math.max(1, TOPIC.oneVerb * texts.length);
  return named.length >= TOPIC.named * texts.length && ![...groupBy(acting, ({ verb }) => verb).values()].some(isUsual);
}

/** `examples` holds each intent's texts. */
export function fitMood(examples: string[][], labels: readonly string[], { filter }: Dictionary): IntentMood[] {
  return examples.map((texts, intent) => {
    const commands = texts.filter(isCommand);
    const share = commands.length / texts.length;
    if (
      share < COMMANDS.most ||
      isTopic(texts, labels[intent]) ||
      texts.some((text) => PATTERNS.stateQuestion.test(text))
    )
      return { onlyCommands: false, done: '' };
    const verbs = commands.map(verbOf).filter((word) => hasWord(filter, word));
    const particles = commands
      .flatMap((text) => cuesOf(text, PATTERNS))
      .map(({ word }) => word)
      .filter((word) => PARTICLE.test(word));
    const done = new Set([
      ...verbs.flatMap((verb) => [
        ...[`${verb}ed`, `${verb}d`, `${verb}${verb.at(-1)}ed`].filter((past) => hasWord(filter, past)),
        ...(Object.hasOwn(IRREGULAR, verb) ? IRREGULAR[verb] : []),
      ]),
      // One "up" among many examples is an idiom, and no state.
      ...particles.filter((word) => particles.filter((other) => other === word).length >= texts.length / 4),
    ]);
    const tellsOfDeed = texts.some((text) =>
      wordsOf(PATTERNS.report.exec(text)?.slice(1).join('') ?? '').some((word) => done.has(word)),
    );
    return { onlyCommands: share >= COMMANDS.nearlyAll, done: tellsOfDeed ? '' : [...done].sort().join(' ') };
  });
}

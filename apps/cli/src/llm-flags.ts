// What the commands that can use a language model share. Without --llm, no text leaves the machine.
import { InputError } from '@ood/core/errors';
import { counted } from '@ood/core/tally';
import { type LanguageModel, languageModel } from '@ood/llm';
import { HandOff } from '@ood/runtime/fallback';
import { InvalidArgumentError, Option } from 'commander';
import { parseNumber } from './flags.ts';
import { listeners, log } from './output.ts';

export interface LlmFlags {
  llm?: string;
  llmModel?: string;
  llmTimeout?: number;
  handOff?: number;
}

function parseBetween(least: number, most: number, expected: string): (text: string) => number {
  return (text) => {
    if (parseNumber(text) < least || parseNumber(text) > most) throw new InvalidArgumentError(`Expected ${expected}.`);
    return Number(text);
  };
}

/** `purpose` ends "the base URL of an OpenAI-compatible server, to …". */
export const llmFlags = (purpose: string, seconds = 120): Option[] => [
  new Option('--llm <url>', `the base URL of an OpenAI-compatible server, to ${purpose}; its key is in OOD_LLM_KEY`),
  new Option('--llm-model <name>', "that server's name for the language model"),
  new Option('--llm-timeout <seconds>', `how long it has for a reply (default: ${seconds})`).argParser(
    parseBetween(0.001, 3600, 'seconds, up to 3600'),
  ),
];

export const handOffFlags = (): Option[] => [
  ...llmFlags('answer the doubtful texts', 10),
  new Option('--hand-off <share>', 'send it at most this share of the texts (default: all doubtful ones)').argParser(
    parseBetween(0, 1, 'a share from 0 to 1, such as 0.2'),
  ),
];

export function openLlm({ llm: url, llmModel: model, llmTimeout, handOff }: LlmFlags): LanguageModel | undefined {
  if (url === undefined) {
    const stray = Object.entries({ '--llm-model': model, '--llm-timeout': llmTimeout, '--hand-off': handOff });
    const [flag] = stray.find(([, value]) => value !== undefined) ?? [];
    if (flag) throw new InputError(`${flag} needs --llm, the base URL of an OpenAI-compatible server.`);
    return undefined;
  }
  if (model === undefined) throw new InputError("--llm needs --llm-model, the server's name for the language model.");
  return languageModel({ url, model, key: process.env.OOD_LLM_KEY?.trim() });
}

const timeoutOf = ({ llmTimeout }: LlmFlags): number | undefined => llmTimeout && Math.ceil(1000 * llmTimeout);

export function openHandOff(flags: LlmFlags): HandOff | undefined {
  const llm = openLlm(flags);
  const { onWarning } = listeners;
  return llm && new HandOff(llm.label, { share: flags.handOff, timeoutMs: timeoutOf(flags), onWarning });
}

/** For the commands that make a known number of calls, and say so first. */
export function callOptions(flags: LlmFlags) {
  return {
    ...listeners,
    timeoutMs: timeoutOf(flags),
    onPlan({ calls, stored }: { calls: number; stored: number }): void {
      const saved = stored > 0 ? ` The replies to ${stored} more are kept from an earlier run.` : '';
      log.say(`Making ${counted(calls, 'call')} to ${flags.llmModel}.${saved}`);
    },
  };
}

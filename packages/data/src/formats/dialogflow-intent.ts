import type { JsonValue } from '../json/json-value.ts';
import { fallbackLabel } from '../matches-label.ts';
import { quote, warn } from '../messages.ts';
import type { FileRow } from '../row.ts';
import { joinPieces } from './pieces.ts';
import { AFTER_AT, filler } from './placeholders.ts';

/** `@entity:alias`, in the phrases that older agents mark as templates. */
export const PARAMETER: RegExp = new RegExp(`${AFTER_AT.source}(?::[\\w-]+)?`, 'gu');

export const isTemplate = (phrase: JsonValue): boolean => phrase.get('isTemplate').value === true;

/** Dialogflow ES never matches an intent whose priority is below 0. */
export const isSwitchedOff = (intent: JsonValue): boolean => Number(intent.get('priority').text()) < 0;

/** One intent's file of a Dialogflow ES agent. In older exports it has its phrases inside, under `userSays`. */
export function read(intent: JsonValue): FileRow[] {
  const name = intent.get('name').text();
  if (!isSwitchedOff(intent))
    return [intent.declaration(labelOf(intent)), ...fromPhrases([...intent.get('userSays').items()], intent)];
  warn(intent.source, undefined, `left out the intent ${quote(name)}, which its priority switches off.`);
  return [];
}

export function fromPhrases(phrases: JsonValue[], intent: JsonValue, values?: Map<string, string[]>): FileRow[] {
  const label = labelOf(intent);
  const followUp = [...intent.get('contexts').items()].length > 0;
  const fill = filler(PARAMETER, (name) => values?.get(name));
  return phrases.map((phrase) => {
    const text = joinPieces(phrase.get('data'));
    return phrase.row(text, label, { followUp, ...(isTemplate(phrase) && fill(text)) });
  });
}

function labelOf(intent: JsonValue): string {
  return intent.get('fallbackIntent').value === true ? fallbackLabel(intent.source) : intent.get('name').text();
}

import { OUT_OF_SCOPE } from '@ood/runtime/examples';
import type { JsonValue } from '../json/json-value.ts';
import { quote, warn } from '../messages.ts';
import type { FileRow } from '../row.ts';
import { joinPieces } from './pieces.ts';
import { AFTER_AT, type Entity, filler } from './placeholders.ts';

/** `@entity:alias`, in the phrases that older agents mark as templates. */
const PARAMETER = new RegExp(`${AFTER_AT.source}(?::[\\w-]+)?`, 'gu');

const isTemplate = (phrase: JsonValue): boolean => phrase.get('isTemplate').value === true;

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

/** The entity of a piece, if it is marked with one. */
const entityIn = (piece: JsonValue): string =>
  piece
    .get('meta')
    .text()
    .replace(/^@(sys\.ignore$)?/, '');

/** The names of the entities that a phrase uses. */
export function entitiesIn(phrase: JsonValue): string[] {
  const pieces = [...phrase.get('data').items()];
  const template = isTemplate(phrase) ? pieces.map((piece) => piece.get('text').piece()).join('') : '';
  return [...pieces.map(entityIn).filter(Boolean), ...Array.from(template.matchAll(PARAMETER), ([, name]) => name)];
}

export function fromPhrases(phrases: JsonValue[], intent: JsonValue, entities?: Map<string, Entity>): FileRow[] {
  const label = labelOf(intent);
  const followUp = [...intent.get('contexts').items()].length > 0;
  const fill = filler(
    PARAMETER,
    (name) => entities?.get(name),
    (name, written) => written.split(':')[1] ?? name,
  );
  return phrases.map((phrase) => {
    const marked = joinPieces(phrase.get('data'), (piece) => ({
      name: entityIn(piece) && (piece.get('alias').text() || entityIn(piece)),
      entity: entities?.get(entityIn(piece)),
    }));
    return phrase.row('', label, { followUp, ...(isTemplate(phrase) ? fill(marked.text) : marked) });
  });
}

function labelOf(intent: JsonValue): string {
  return intent.get('fallbackIntent').value === true ? OUT_OF_SCOPE : intent.get('name').text();
}

import { OUT_OF_SCOPE } from '@ood/runtime/examples';
import { fromSpans } from '@ood/runtime/markup';
import type { JsonValue } from '../json/json-value.ts';
import type { FileRow } from '../row.ts';
import { meaningOf } from './meaning-of.ts';
import { AFTER_AT, type Entity, entityOfLists, filler, valueWithSynonyms } from './placeholders.ts';

/** `@entity`, `@entity:value` or `@entity:(two words)`. */
const MENTION = new RegExp(`${AFTER_AT.source}(?::(?:\\([^()]+\\)|[\\p{L}\\p{N}_-]+))?`, 'gu');

/** A Watson Assistant skill, of dialog or of actions. Newer exports wrap it in `workspace`. */
export function* read(document: JsonValue): Generator<FileRow> {
  const skill = document.get('workspace').value ? document.get('workspace') : document;
  const language = document.get('language').text();
  const titles = titlesOfActions(skill);
  const entities = new Map(skill.get('entities').map((entity) => [entity.get('entity').text(), valuesOf(entity)]));

  function* fromExamples(examples: Iterable<JsonValue>, label: string): Generator<FileRow> {
    const fill = filler(MENTION, (name, written) => {
      const value = /:\(?([^()]+)/.exec(written)?.[1];
      return value ? entityOfLists([[value]]) : entities.get(name);
    });
    for (const example of examples) {
      const text = example.get('text').piece();
      const mentions = example.get('mentions').map((mention) => {
        const name = mention.get('entity').text();
        const [start, end] = mention.get('location').map((place) => Number(place.text()));
        return { name, start, end, ...meaningOf(entities.get(name), text.slice(start, end)) };
      });
      yield example.row('', label, { language, ...(mentions.length > 0 ? fromSpans(text, mentions) : fill(text)) });
    }
  }

  for (const intent of skill.get('intents').items()) {
    const name = intent.get('intent').text();
    const label = titles.get(name) ?? name;
    yield intent.declaration(label);
    yield* fromExamples(intent.examples('examples', label, []), label);
  }
  for (const [key, list] of skill.entries())
    if (/^counter_?ex/i.test(key)) yield* fromExamples(list.items(), OUT_OF_SCOPE);
}

/** An action's intent has a made-up name, such as action_123_intent_456, so the action's title stands for it. */
function titlesOfActions(skill: JsonValue): Map<string, string> {
  const titles = new Map<string, string>();
  const taken = new Set<string>();
  for (const action of skill.get('actions').items()) {
    const [name, title] = [action.get('condition').get('intent').text(), action.get('title').text()];
    if (!name.startsWith('action_') || !title) continue;
    titles.set(name, taken.has(title) ? `${title} (${name})` : title);
    taken.add(title);
  }
  return titles;
}

function valuesOf(entity: JsonValue): Entity {
  // The value of a pattern is only its name.
  const values = [...entity.get('values').items()].filter((value) => value.get('type').text() !== 'patterns');
  return entityOfLists(values.map(valueWithSynonyms));
}

import { fromSpans } from '@ood/runtime/markup';
import type { JsonValue } from '../json/json-value.ts';
import type { FileRow } from '../row.ts';
import { meaningOf } from './meaning-of.ts';
import { type Entity, entityOfLists } from './placeholders.ts';

/** A project of Azure's conversational language understanding. */
export function* read(project: JsonValue): Generator<FileRow> {
  const assets = project.get('assets');
  const mainLanguage = project.get('metadata').get('language').text();
  for (const intent of assets.get('intents').items()) yield intent.declaration(intent.get('category').text());
  const lists = new Map(assets.get('entities').map((entity) => [entity.get('category').text(), valuesOf(entity)]));
  for (const utterance of assets.get('utterances').items()) {
    const language = utterance.get('language').text() || mainLanguage;
    const test = utterance.get('dataset').text().toLowerCase() === 'test';
    const text = utterance.get('text').piece();
    const spans = utterance.get('entities').map((entity) => {
      const [start, length] = ['offset', 'length'].map((key) => Number(entity.get(key).text()));
      const [name, end] = [entity.get('category').text(), start + length];
      return { name, start, end, ...meaningOf(lists.get(name), text.slice(start, end)) };
    });
    const marked = fromSpans(text, spans);
    yield utterance.row('', utterance.get('intent').text(), { language, mainLanguage, test, ...marked });
  }
}

/** A value's synonyms come in a list for each language. */
function valuesOf(entity: JsonValue): Entity {
  const synonymsOf = (own: JsonValue): string[] =>
    [...own.get('synonyms').items()].flatMap((inLanguage) => inLanguage.get('values').map((words) => words.text()));
  return entityOfLists(
    entity
      .get('list')
      .get('sublists')
      .map((own) => [own.get('listKey').text(), ...synonymsOf(own)]),
  );
}

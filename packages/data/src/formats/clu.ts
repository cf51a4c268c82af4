import type { JsonValue } from '../json/json-value.ts';
import type { FileRow } from '../row.ts';
import { fromSpans } from '../slots.ts';

/** A project of Azure's conversational language understanding. */
export function* read(project: JsonValue): Generator<FileRow> {
  const assets = project.get('assets');
  const mainLanguage = project.get('metadata').get('language').text();
  for (const intent of assets.get('intents').items()) yield intent.declaration(intent.get('category').text());
  for (const utterance of assets.get('utterances').items()) {
    const language = utterance.get('language').text() || mainLanguage;
    const test = utterance.get('dataset').text().toLowerCase() === 'test';
    const spans = utterance.get('entities').map((entity) => {
      const [start, length] = ['offset', 'length'].map((key) => Number(entity.get(key).text()));
      return { name: entity.get('category').text(), start, end: start + length };
    });
    const marked = fromSpans(utterance.get('text').piece(), spans);
    yield utterance.row('', utterance.get('intent').text(), { language, mainLanguage, test, ...marked });
  }
}

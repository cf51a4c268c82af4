import type { JsonValue } from '../json/json-value.ts';
import type { FileRow } from '../row.ts';

/** A project of Azure's conversational language understanding. */
export function* read(project: JsonValue): Generator<FileRow> {
  const assets = project.get('assets');
  const mainLanguage = project.get('metadata').get('language').text();
  for (const intent of assets.get('intents').items()) yield intent.declaration(intent.get('category').text());
  for (const utterance of assets.get('utterances').items()) {
    const language = utterance.get('language').text() || mainLanguage;
    const test = utterance.get('dataset').text().toLowerCase() === 'test';
    yield utterance.row(utterance.get('text').text(), utterance.get('intent').text(), { language, mainLanguage, test });
  }
}

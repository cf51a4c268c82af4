import type { JsonValue } from '../json/json-value.ts';
import type { FileRow } from '../row.ts';

/** The intents.json of chatbot tutorials. */
export function* read(document: JsonValue): Generator<FileRow> {
  for (const intent of document.get('intents').items()) {
    const label = ['tag', 'intent', 'name'].map((key) => intent.get(key).text()).find(Boolean) ?? '';
    yield intent.declaration(label);
    for (const pattern of intent.examples('patterns', label, ['responses', 'response', 'context']))
      yield pattern.row(pattern.text(), label);
  }
}

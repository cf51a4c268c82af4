import type { JsonValue } from '../json/json-value.ts';
import type { FileRow } from '../row.ts';
import { joinPieces } from './pieces.ts';

/** A Snips NLU dataset. */
export function* read(dataset: JsonValue): Generator<FileRow> {
  const language = dataset.get('language').text();
  for (const [name, intent] of dataset.get('intents').entries()) {
    const label = name.trim();
    yield intent.declaration(label);
    for (const utterance of intent.examples('utterances', label, []))
      yield utterance.row(joinPieces(utterance.get('data')), label, { language });
  }
}

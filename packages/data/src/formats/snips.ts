import type { JsonValue } from '../json/json-value.ts';
import type { FileRow } from '../row.ts';
import { joinPieces } from './pieces.ts';

/** A Snips NLU dataset. Its benchmarks have a shorter form, with just a list of utterances under each name. */
export function* read(dataset: JsonValue): Generator<FileRow> {
  const isShort = dataset.entries().every(([, list]) => Array.isArray(list.value));
  const language = isShort ? undefined : dataset.get('language').text();
  for (const [name, intent] of (isShort ? dataset : dataset.get('intents')).entries()) {
    const label = name.trim();
    yield intent.declaration(label);
    for (const utterance of isShort ? intent.items() : intent.examples('utterances', label, []))
      yield utterance.row(joinPieces(utterance.get('data')), label, { language });
  }
}

import type { JsonValue } from '../json/json-value.ts';
import type { FileRow } from '../row.ts';
import { joinPieces, type SlotOf } from './pieces.ts';
import { entityOfLists, valueWithSynonyms } from './placeholders.ts';

/** A Snips NLU dataset. Its benchmarks have a shorter form, with just a list of utterances under each name. */
export function* read(dataset: JsonValue): Generator<FileRow> {
  const isShort = dataset.entries().every(([, list]) => Array.isArray(list.value));
  const language = isShort ? undefined : dataset.get('language').text();
  const listed = dataset.get('entities').entries();
  const entities = new Map(
    listed.map(([name, entity]) => [name, entityOfLists(entity.get('data').map(valueWithSynonyms))]),
  );
  const slotOf: SlotOf = (piece) => {
    const entity = piece.get('entity').text();
    return { name: piece.get('slot_name').text() || entity, entity: entities.get(entity) };
  };
  for (const [name, intent] of (isShort ? dataset : dataset.get('intents')).entries()) {
    const label = name.trim();
    yield intent.declaration(label);
    for (const utterance of isShort ? intent.items() : intent.examples('utterances', label, []))
      yield utterance.row('', label, { language, ...joinPieces(utterance.get('data'), slotOf) });
  }
}

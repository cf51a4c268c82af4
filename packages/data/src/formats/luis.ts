import { counted } from '@ood/core/tally';
import { fromSpans } from '@ood/runtime/markup';
import type { Slot } from '../example.ts';
import type { JsonValue } from '../json/json-value.ts';
import { warn } from '../messages.ts';
import type { FileRow } from '../row.ts';
import { meaningOf } from './meaning-of.ts';
import { type Entity, entityOfLists } from './placeholders.ts';

/** A LUIS app, as JSON. */
export function* read(app: JsonValue): Generator<FileRow> {
  const language = app.get('culture').text();
  for (const intent of app.get('intents').items()) yield intent.declaration(intent.get('name').text());
  if (app.get('utterances').value === undefined) throw app.problem('this LUIS app has no list called "utterances".');
  const lists = new Map(app.get('closedLists').map((list) => [list.get('name').text(), valuesOf(list)]));
  for (const utterance of app.get('utterances').items()) {
    const text = utterance.get('text').piece();
    const spans = spansOf(utterance.get('entities')).map(({ entity, ...span }) => ({
      ...span,
      ...meaningOf(lists.get(entity), text.slice(span.start, span.end)),
    }));
    yield utterance.row('', utterance.get('intent').text(), { language, ...fromSpans(text, spans) });
  }
  const patterns = app.get('patterns');
  const { length } = [...patterns.items()];
  if (length > 0)
    warn(app.source, patterns.line, `left out ${counted(length, 'pattern')}. To read patterns, export the app as .lu.`);
}

function valuesOf(list: JsonValue): Entity {
  return entityOfLists(
    list
      .get('subLists')
      .map((own) => [own.get('canonicalForm').text(), ...own.get('list').map((words) => words.text())]),
  );
}

/** LUIS allows five levels. */
const MOST_NESTED = 10;

/** Of entities inside each other, the innermost. `endPos` is that of the last character. */
function spansOf(entities: JsonValue, depth = 0): (Slot & { entity: string })[] {
  return [...entities.items()].flatMap((entity) => {
    const inner = depth < MOST_NESTED ? spansOf(entity.get('children'), depth + 1) : [];
    const name = entity.get('role').text() || entity.get('entity').text();
    const [start, last] = ['startPos', 'endPos'].map((key) => Number(entity.get(key).text()));
    return inner.length > 0 ? inner : [{ name, start, end: last + 1, entity: entity.get('entity').text() }];
  });
}

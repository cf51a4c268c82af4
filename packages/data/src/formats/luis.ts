import { counted } from '@ood/core/tally';
import type { Slot } from '../example.ts';
import type { JsonValue } from '../json/json-value.ts';
import { warn } from '../messages.ts';
import type { FileRow } from '../row.ts';
import { fromSpans } from '../slots.ts';

/** A LUIS app, as JSON. */
export function* read(app: JsonValue): Generator<FileRow> {
  const language = app.get('culture').text();
  for (const intent of app.get('intents').items()) yield intent.declaration(intent.get('name').text());
  if (app.get('utterances').value === undefined) throw app.problem('this LUIS app has no list called "utterances".');
  for (const utterance of app.get('utterances').items())
    yield utterance.row('', utterance.get('intent').text(), {
      language,
      ...fromSpans(utterance.get('text').piece(), spansOf(utterance.get('entities'))),
    });
  const patterns = app.get('patterns');
  const { length } = [...patterns.items()];
  if (length > 0)
    warn(app.source, patterns.line, `left out ${counted(length, 'pattern')}. To read patterns, export the app as .lu.`);
}

/** LUIS allows five levels. */
const MOST_NESTED = 10;

/** Of entities inside each other, the innermost. `endPos` is that of the last character. */
function spansOf(entities: JsonValue, depth = 0): Slot[] {
  return [...entities.items()].flatMap((entity) => {
    const inner = depth < MOST_NESTED ? spansOf(entity.get('children'), depth + 1) : [];
    const name = entity.get('role').text() || entity.get('entity').text();
    const [start, last] = ['startPos', 'endPos'].map((key) => Number(entity.get(key).text()));
    return inner.length > 0 ? inner : [{ name, start, end: last + 1 }];
  });
}

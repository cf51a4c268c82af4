import { counted } from '@ood/core/tally';
import type { JsonValue } from '../json/json-value.ts';
import { warn } from '../messages.ts';
import type { FileRow } from '../row.ts';

/** A LUIS app, as JSON. */
export function* read(app: JsonValue): Generator<FileRow> {
  const language = app.get('culture').text();
  for (const intent of app.get('intents').items()) yield intent.declaration(intent.get('name').text());
  if (app.get('utterances').value === undefined) throw app.problem('this LUIS app has no list called "utterances".');
  for (const utterance of app.get('utterances').items())
    yield utterance.row(utterance.get('text').text(), utterance.get('intent').text(), { language });
  const patterns = app.get('patterns');
  const { length } = [...patterns.items()];
  if (length > 0)
    warn(app.source, patterns.line, `left out ${counted(length, 'pattern')}. To read patterns, export the app as .lu.`);
}

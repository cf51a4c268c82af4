import { OUT_OF_SCOPE } from '@ood/runtime/examples';
import type { JsonValue } from '../json/json-value.ts';
import type { FileRow } from '../row.ts';
import { entityOfLists, filler, IN_BRACES, valueWithSynonyms } from './placeholders.ts';

/** An Alexa skill's interaction model. Only its file's name, such as en-US.json, gives the language. */
export function* read(document: JsonValue): Generator<FileRow> {
  const wrapped = document.get('interactionModel');
  const model = (wrapped.value ? wrapped : document).get('languageModel');
  const language = /(?:^|[\\/])([a-z]{2}-[A-Z]{2})\.json$/.exec(document.source.file)?.[1];
  const types = new Map(
    model
      .get('types')
      .map((type) => [
        type.get('name').text(),
        entityOfLists(type.get('values').map((value) => valueWithSynonyms(value.get('name')))),
      ]),
  );
  for (const intent of model.get('intents').items()) {
    const name = intent.get('name').text();
    const label = name === 'AMAZON.FallbackIntent' ? OUT_OF_SCOPE : name;
    const slots = new Map(intent.get('slots').map((slot) => [slot.get('name').text(), slot.get('type').text()]));
    // An older form has its value with it: {Paris|City}.
    const fill = filler(
      IN_BRACES,
      (slot) => (slot.includes('|') ? entityOfLists([[slot.split('|')[0].trim()]]) : types.get(slots.get(slot) ?? '')),
      (slot) => slot.slice(slot.indexOf('|') + 1).trim(),
    );
    yield intent.declaration(label, language);
    for (const sample of intent.examples('samples', name, ['slots']))
      yield sample.row('', label, { language, ...fill(sample.text()) });
  }
}

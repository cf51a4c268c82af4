import { posix } from 'node:path';
import { OUT_OF_SCOPE } from '@ood/runtime/examples';
import type { Folder } from '../input.ts';
import type { JsonValue } from '../json/json-value.ts';
import { readPart } from '../json/parse-json.ts';
import type { Batches, Source } from '../row.ts';
import { type Entity, entityOfLists, filler, IN_BRACES } from './placeholders.ts';

const OTHER_LISTS = ['slotPriorities', 'inputContexts', 'outputContexts'];

/** An Amazon Lex V2 bot. Under BotLocales/LOCALE are Intents/NAME/Intent.json, its Slots, and SlotTypes. */
export async function* read(folder: Folder, source: Source): Batches {
  /** Slots and their types, by the folder of what owns them and their own name. */
  const types = new Map<string, Entity>();
  const slots = new Map<string, string>();
  for (const [path, input] of folder) {
    if (!/\/Slot(Type)?\.json$/.test(path)) continue;
    const part = await readPart(input, source);
    const key = posix.join(path, '../../..', part.get('name').text());
    if (path.endsWith('/Slot.json')) slots.set(key, part.get('slotTypeName').text());
    else types.set(key, valuesOf(part));
  }

  for (const [path, input] of folder) {
    if (posix.basename(path) !== 'Intent.json') continue;
    const intent = await readPart(input, source);
    const name = intent.get('name').text();
    const isFallback = intent.get('parentIntentSignature').value === 'AMAZON.FallbackIntent';
    const label = isFallback ? OUT_OF_SCOPE : name;
    const language = /([^/]+)\/Intents\/[^/]+\/Intent\.json$/.exec(path)?.[1];
    const fill = filler(IN_BRACES, (slot) => {
      const type = slots.get(posix.join(path, '..', slot));
      return type ? types.get(posix.join(path, '../../..', type)) : undefined;
    });
    yield [intent.declaration(label, language)];
    const samples = [...intent.examples('sampleUtterances', name, OTHER_LISTS)];
    yield samples.map((sample) => sample.row('', label, { language, ...fill(sample.get('utterance').text()) }));
  }
}

function valuesOf(type: JsonValue): Entity {
  const lists = type.get('slotTypeValues').map((value) => [value.get('sampleValue'), ...value.get('synonyms').items()]);
  return entityOfLists(lists.map((list) => list.map((one) => one.get('value').text())));
}

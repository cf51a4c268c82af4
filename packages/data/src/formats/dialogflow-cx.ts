import { posix } from 'node:path';
import { OUT_OF_SCOPE } from '@ood/runtime/examples';
import type { Folder } from '../input.ts';
import type { JsonValue } from '../json/json-value.ts';
import { readPart } from '../json/parse-json.ts';
import { problem } from '../messages.ts';
import type { Batches, Source } from '../row.ts';
import { joinPieces, type SlotOf } from './pieces.ts';
import { type Entity, entityOfLists, valueWithSynonyms } from './placeholders.ts';

/** A Dialogflow CX agent: intents/NAME/NAME.json, and beside it trainingPhrases/LANGUAGE.json. */
export async function* read(folder: Folder, source: Source): Batches {
  const isPhrases = (path: string): boolean => /(^|\/)trainingPhrases\/[^/]+\.json$/.test(path);
  const homes = new Set([...folder.keys()].filter(isPhrases).map((path) => posix.join(path, '../..')));
  const intents = new Map<string, JsonValue>();
  for (const [path, input] of folder) {
    const home = posix.dirname(path);
    if (!path.endsWith('.json') || !(homes.has(home) || /(^|\/)intents\/[^/]+$/.test(home))) continue;
    const intent = await readPart(input, source);
    if (!intent.get('displayName').value) continue;
    intents.set(home, intent);
    yield [intent.declaration(labelOf(intent))];
  }

  const entityTypes = new Map<string, Entity>();
  let agent: JsonValue | undefined;
  for (const [path, input] of folder) {
    if (!isPhrases(path)) continue;
    const intent = intents.get(posix.join(path, '../..'));
    if (!intent)
      throw problem(input, undefined, 'no file in the folder above gives its "displayName". Export the agent again.');
    agent ??= await readPart(folder.get(posix.join(path, '../../../../agent.json')), source);
    const marks = { language: posix.basename(path, '.json'), mainLanguage: agent.get('defaultLanguageCode').text() };
    const label = labelOf(intent);
    const entities = new Map<string, Entity>();
    for (const parameter of intent.get('parameters').items()) {
      const type = parameter.get('entityType').text().replace(/^@/, '');
      const file = posix.join(path, `../../../../entityTypes/${type}/entities/${marks.language}.json`);
      const entity =
        entityTypes.get(file) ??
        entityOfLists((await readPart(folder.get(file), source)).get('entities').map(valueWithSynonyms));
      entityTypes.set(file, entity);
      entities.set(parameter.get('id').text(), entity);
    }
    const slotOf: SlotOf = (part) => ({
      name: part.get('parameterId').text(),
      entity: entities.get(part.get('parameterId').text()),
    });
    const phrases = (await readPart(input, source)).examples('trainingPhrases', label, []);
    yield Array.from(phrases, (phrase) =>
      phrase.row('', label, { ...marks, ...joinPieces(phrase.get('parts'), slotOf) }),
    );
  }
}

function labelOf(intent: JsonValue): string {
  return intent.get('isFallback').value === true ? OUT_OF_SCOPE : intent.get('displayName').text();
}

import { posix } from 'node:path';
import type { Folder } from '../input.ts';
import type { JsonValue } from '../json/json-value.ts';
import { readPart } from '../json/parse-json.ts';
import { problem, quote } from '../messages.ts';
import type { Batches, Source } from '../row.ts';
import { entitiesIn, fromPhrases, isSwitchedOff, read as readIntent } from './dialogflow-intent.ts';
import { type Entity, entityOf, valueWithSynonyms } from './placeholders.ts';

/** A Dialogflow ES agent: intents/NAME.json, and beside it NAME_usersays_LANGUAGE.json. */
export async function* read(folder: Folder, source: Source): Batches {
  const parts = new Map<string, Promise<JsonValue>>();
  function part(...steps: string[]): Promise<JsonValue> {
    const path = posix.join(...steps);
    const found = parts.get(path) ?? readPart(folder.get(path), source);
    parts.set(path, found);
    return found;
  }

  const intentFolders = new Set<string>();
  for (const [path, input] of folder) {
    const [, stem, language] = /^(.*)_usersays_([\w-]+)\.json$/.exec(path) ?? [];
    if (!stem) continue;
    intentFolders.add(posix.dirname(path));
    const intent = await part(`${stem}.json`);
    if (!intent.value)
      throw problem(
        input,
        undefined,
        `${quote(`${posix.basename(stem)}.json`)} is missing beside it. Export the agent again.`,
      );
    const mainLanguage = (await part(path, '../../agent.json')).get('language').text();
    const phrases = [...(await readPart(input, source)).items()];
    if (isSwitchedOff(intent)) continue;
    const values = new Map<string, Entity>();
    for (const name of new Set(phrases.flatMap(entitiesIn)))
      values.set(name, valuesOf(await part(path, `../../entities/${name}_entries_${language}.json`)));
    yield fromPhrases(phrases, intent, values).map((row) => ({ ...row, language, mainLanguage }));
  }

  for (const path of folder.keys()) {
    if (!intentFolders.has(posix.dirname(path)) || !/^(?!.*_usersays_).*\.json$/.test(path)) continue;
    const intent = await part(path);
    if (intent.get('name').value) yield readIntent(intent);
  }
}

function valuesOf(entries: JsonValue): Entity {
  const pairs = entries.map(valueWithSynonyms).flatMap((list) => list.map((words) => [words, list[0]] as const));
  // A composite entity lists other entities.
  return entityOf(pairs.filter(([words]) => !words.includes('@')));
}

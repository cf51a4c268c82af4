import { posix } from 'node:path';
import type { Folder } from '../input.ts';
import type { JsonValue } from '../json/json-value.ts';
import { readPart } from '../json/parse-json.ts';
import { fallbackLabel } from '../matches-label.ts';
import { problem, quote } from '../messages.ts';
import type { Batches, FileRow, Source } from '../row.ts';
import { joinPieces } from './pieces.ts';
import { AFTER_AT, filler, usable } from './placeholders.ts';

/** `@entity:alias`, in the phrases that older agents mark as templates. */
const PARAMETER = new RegExp(`${AFTER_AT.source}(?::[\\w-]+)?`, 'gu');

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
    const label = labelOf(intent);
    const mainLanguage = (await part(path, '../../agent.json')).get('language').text();
    const phrases = [...(await readPart(input, source)).items()];
    const isTemplate = (phrase: JsonValue): boolean => phrase.get('isTemplate').value === true;
    const values = new Map<string, string[]>();
    for (const phrase of phrases.filter(isTemplate)) {
      for (const [, name] of joinPieces(phrase.get('data')).matchAll(PARAMETER))
        if (!values.has(name))
          values.set(name, valuesOf(await part(path, `../../entities/${name}_entries_${language}.json`)));
    }
    const fill = filler(PARAMETER, (name) => values.get(name));
    yield phrases.map((phrase): FileRow => {
      const text = joinPieces(phrase.get('data'));
      return phrase.row(text, label, { language, mainLanguage, ...(isTemplate(phrase) && fill(text)) });
    });
  }

  for (const path of folder.keys()) {
    if (!intentFolders.has(posix.dirname(path)) || !/^(?!.*_usersays_).*\.json$/.test(path)) continue;
    const intent = await part(path);
    if (intent.get('name').value) yield [intent.declaration(labelOf(intent))];
  }
}

function labelOf(intent: JsonValue): string {
  return intent.get('fallbackIntent').value === true ? fallbackLabel(intent.source) : intent.get('name').text();
}

function valuesOf(entries: JsonValue): string[] {
  const texts = entries.map((entry) => [entry.get('value').text(), ...entry.get('synonyms').map((one) => one.text())]);
  // A composite entity lists other entities.
  return usable(texts.flat().filter((text) => !text.includes('@')));
}

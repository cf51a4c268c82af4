import { pathsGiven } from './columns.ts';
import type { Folder } from './input.ts';
import { JSON_FORMATS } from './json/json-formats.ts';
import { type Head, isObject, isRasaMarkdown } from './recognise.ts';
import type { Batches, Source } from './row.ts';

/** A folder stands for its files of one format. Tables are not gathered: a folder of them tends to hold the test rows too. */
export type FolderFormat = { name: string; path: RegExp } & (
  | /** Files that are read one by one. */ { holds(head: Head, source: Source): boolean }
  | /** Files that make sense only together. `parts` are the export's others, which hold no examples. */ {
      load(): Promise<{ read(folder: Folder, source: Source): Batches }>;
      parts: RegExp;
    }
);

function holdsJson({ json }: Head, source: Source): boolean {
  const record = Array.isArray(json) ? json[0] : json;
  if (!isObject(record)) return false;
  if (pathsGiven(source)) return (source.textColumn ?? 'text').split('.')[0] in record;
  return record === json && JSON_FORMATS.some(({ is }) => is(record));
}

/** The first that fits is taken, and only its code is loaded. */
// biome-ignore format: one line a format
export const FOLDER_FORMATS: FolderFormat[] = [
  { name: 'rasa-yaml', path: /\.ya?ml$/i, holds: ({ text }) => /\bnlu["']? *:/.test(text) },
  { name: 'dialogflow-cx', path: /(^|\/)trainingPhrases\/[^/]+\.json$/, load: () => import('./formats/dialogflow-cx.ts'), parts: /(^|\/)(entityTypes|flows|webhooks|agentTransitionRouteGroups|generativeSettings)\/.*\.json$/ },
  { name: 'dialogflow-es', path: /_usersays_[\w-]+\.json$/, load: () => import('./formats/dialogflow-es.ts'), parts: /(^|\/)(package|entities\/[^/]+)\.json$/ },
  { name: 'lex', path: /(^|\bIntents\/)[^/]+\/Intent\.json$/, load: () => import('./formats/lex.ts'), parts: /(^|\/)(Manifest|Bot|BotLocale|ConversationFlow)\.json$/ },
  { name: 'seq-in', path: /(^|\/)seq\.in$/, load: () => import('./formats/seq-in.ts'), parts: /(^|\/)(label|seq\.in|seq\.out)$/ },
  { name: 'rasa-markdown', path: /\.md$/i, holds: isRasaMarkdown },
  { name: 'lu', path: /\.lu$/i, holds: () => true },
  { name: 'json', path: /\.json$/i, holds: holdsJson },
];

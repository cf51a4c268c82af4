import type { Folder, Input } from './input.ts';
import type { JsonValue } from './json/json-value.ts';
import {
  type Head,
  isJsonLines,
  isLog,
  isLu,
  isMarkdownTable,
  isObject,
  isRasaMarkdown,
  isRasaYaml,
  JSON_START,
} from './recognise.ts';
import type { Batches, FileRow, Source } from './row.ts';

// Every format that is read. In each table the first that fits is taken, and only its code is loaded.

export interface FileFormat {
  is(head: Head): boolean;
  load(): Promise<{ read(input: Input, source: Source): Batches }>;
  /** Its texts are given as they arrive. */
  streams?: boolean;
  /** Plain lines of text can look like this, so among texts to classify it needs its extension. */
  onlyAs?: RegExp;
}

// biome-ignore format: one line a format
export const FILE_FORMATS: FileFormat[] = [
  { is: ({ text }) => text.startsWith('PK\x03\x04') || text.startsWith('PK\x05\x06'), load: () => import('./formats/zip.ts') },
  { is: ({ extension }) => /^\.ya?ml$/.test(extension), load: () => import('./formats/rasa-yaml.ts') },
  { is: (head) => /^\.(jsonl|ndjson)$/.test(head.extension) || isLog(head), load: () => import('./json/read-json-lines.ts'), streams: true },
  { is: isJsonLines, load: () => import('./json/read-json-lines.ts'), streams: true, onlyAs: /^\.json$/ },
  { is: ({ lines }) => /^__label__\S|\s__label__\S+$/.test(lines[0] ?? ''), load: () => import('./formats/fasttext.ts'), streams: true },
  { is: ({ extension, text }) => extension === '.json' || JSON_START.test(text), load: () => import('./json/read-json.ts'), onlyAs: /^\.json$/ },
  { is: isRasaMarkdown, load: () => import('./formats/rasa-markdown.ts') },
  { is: isMarkdownTable, load: () => import('./formats/markdown-table.ts'), onlyAs: /^\.(md|csv|tsv)$/ },
  { is: isRasaYaml, load: () => import('./formats/rasa-yaml.ts') },
  { is: isLu, load: () => import('./formats/lu.ts'), onlyAs: /^\.lu$/ },
  { is: () => true, load: () => import('./table/read-table.ts'), streams: true, onlyAs: /^\.[ct]sv$/ },
];

export interface JsonFormat {
  is(document: Record<string, unknown>): boolean;
  load(): Promise<{ read(document: JsonValue): Iterable<FileRow> }>;
}

const has = (value: unknown, key: string): boolean => isObject(value) && isObject(value[key]);
const lists = (value: unknown, key: string): boolean => isObject(value) && Array.isArray(value[key]);
const some = (list: unknown, test: (item: Record<string, unknown>) => boolean): boolean =>
  Array.isArray(list) && list.some((item) => isObject(item) && test(item));

// biome-ignore format: one line a format
export const JSON_FORMATS: JsonFormat[] = [
  { is: (json) => has(json, 'languageModel') || has(json.interactionModel, 'languageModel'), load: () => import('./formats/alexa.ts') },
  { is: (json) => 'luis_schema_version' in json, load: () => import('./formats/luis.ts') },
  { is: (json) => lists(json.assets, 'utterances'), load: () => import('./formats/clu.ts') },
  { is: (json) => some(json.intents, ({ examples }) => some(examples, (example) => 'text' in example)), load: () => import('./formats/watson.ts') },
  { is: (json) => has(json, 'rasa_nlu_data'), load: () => import('./formats/rasa-json.ts') },
  { is: (json) => some(json.domains, (domain) => 'data' in domain) || some(json.data, (intent) => lists(intent, 'utterances')), load: () => import('./formats/nlpjs.ts') },
  { is: (json) => isObject(json.intents) && some(Object.values(json.intents), (intent) => 'utterances' in intent), load: () => import('./formats/snips.ts') },
  { is: (json) => Object.values(json).every((list) => Array.isArray(list) && lists(list[0], 'data') && Object.keys(list[0]).length === 1), load: () => import('./formats/snips.ts') },
  { is: (json) => some(json.intents, (intent) => 'patterns' in intent), load: () => import('./formats/tutorial.ts') },
];

/** A folder stands for its files of one format. Tables are not gathered: a folder of them tends to hold the test rows too. */
export type FolderFormat = { path: RegExp } & (
  | /** Files that are read one by one. */ { holds(head: Head): boolean }
  | /** Files that make sense only together. `parts` are the export's others, which hold no examples. */ {
      load(): Promise<{ read(folder: Folder, source: Source): Batches }>;
      parts: RegExp;
    }
);

// biome-ignore format: one line a format
export const FOLDER_FORMATS: FolderFormat[] = [
  { path: /\.ya?ml$/i, holds: ({ text }) => /\bnlu["']? *:/.test(text) },
  { path: /(^|\/)trainingPhrases\/[^/]+\.json$/, load: () => import('./formats/dialogflow-cx.ts'), parts: /(^|\/)(entityTypes|flows|webhooks|agentTransitionRouteGroups|generativeSettings)\/.*\.json$/ },
  { path: /_usersays_[\w-]+\.json$/, load: () => import('./formats/dialogflow-es.ts'), parts: /(^|\/)(package|entities\/[^/]+)\.json$/ },
  { path: /(^|\bIntents\/)[^/]+\/Intent\.json$/, load: () => import('./formats/lex.ts'), parts: /(^|\/)(Manifest|Bot|BotLocale|ConversationFlow)\.json$/ },
  { path: /(^|\/)seq\.in$/, load: () => import('./formats/seq-in.ts'), parts: /(^|\/)(label|seq\.in|seq\.out)$/ },
  { path: /\.md$/i, holds: isRasaMarkdown },
  { path: /\.lu$/i, holds: () => true },
  { path: /\.json$/i, holds: ({ json }) => isObject(json) && JSON_FORMATS.some(({ is }) => is(json)) },
];

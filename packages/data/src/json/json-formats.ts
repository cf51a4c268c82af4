import { isObject } from '../recognise.ts';
import type { FileRow } from '../row.ts';
import type { JsonValue } from './json-value.ts';

export interface JsonFormat {
  /** For `--format`. */
  name: string;
  is(document: Record<string, unknown>): boolean;
  load(): Promise<{ read(document: JsonValue): Iterable<FileRow> }>;
}

const has = (value: unknown, key: string): boolean => isObject(value) && isObject(value[key]);
const lists = (value: unknown, key: string): boolean => isObject(value) && Array.isArray(value[key]);
const some = (list: unknown, test: (item: Record<string, unknown>) => boolean): boolean =>
  Array.isArray(list) && list.some((item) => isObject(item) && test(item));

/** Products' exports. The first that fits is taken, and only its code is loaded. */
// biome-ignore format: one line a format
export const JSON_FORMATS: JsonFormat[] = [
  { name: 'alexa', is: (json) => has(json, 'languageModel') || has(json.interactionModel, 'languageModel'), load: () => import('../formats/alexa.ts') },
  { name: 'luis', is: (json) => 'luis_schema_version' in json, load: () => import('../formats/luis.ts') },
  { name: 'clu', is: (json) => lists(json.assets, 'utterances'), load: () => import('../formats/clu.ts') },
  { name: 'watson', is: (json) => lists(json.workspace, 'intents') || some(json.intents, ({ examples }) => some(examples, (example) => 'text' in example)), load: () => import('../formats/watson.ts') },
  { name: 'rasa-json', is: (json) => has(json, 'rasa_nlu_data'), load: () => import('../formats/rasa-json.ts') },
  { name: 'dialogflow-intent', is: (json) => some(json.userSays, (phrase) => 'data' in phrase), load: () => import('../formats/dialogflow-intent.ts') },
  { name: 'nlpjs', is: (json) => some(json.domains, (domain) => 'data' in domain) || some(json.data, (intent) => lists(intent, 'utterances')), load: () => import('../formats/nlpjs.ts') },
  { name: 'snips', is: (json) => isObject(json.intents) && some(Object.values(json.intents), (intent) => 'utterances' in intent), load: () => import('../formats/snips.ts') },
  { name: 'snips', is: (json) => Object.values(json).every((list) => Array.isArray(list) && lists(list[0], 'data') && Object.keys(list[0]).length === 1), load: () => import('../formats/snips.ts') },
  { name: 'tutorial', is: (json) => some(json.intents, (intent) => 'patterns' in intent), load: () => import('../formats/tutorial.ts') },
];

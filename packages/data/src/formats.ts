import type { Input } from './input.ts';
import {
  type Head,
  hasTableHeader,
  isJsonDocument,
  isJsonLines,
  isLog,
  isLu,
  isMarkdownTable,
  isRasaMarkdown,
  isRasaYaml,
  isServerLog,
  JSON_START,
} from './recognise.ts';
import type { Batches, ReadFile, Source } from './row.ts';

export interface FileFormat {
  /** For `--format`. */
  name: string;
  is(head: Head): boolean;
  load(): Promise<{ read(input: Input, source: Source, readFile: ReadFile): Batches }>;
  /** Its texts are given as they arrive. */
  streams?: boolean;
  /** Plain lines of text can look like this format, so among texts to classify it needs this proof too. */
  proof?(head: Head): boolean;
}

const named = (extensions: RegExp) => (head: Head) => extensions.test(head.extension);

// biome-ignore format: one line a format
export const ZIP: FileFormat = { name: 'zip', is: ({ text }) => text.startsWith('PK\x03\x04') || text.startsWith('PK\x05\x06'), load: () => import('./formats/zip.ts') };

/** The first that fits is taken, and only its code is loaded. */
// biome-ignore format: one line a format
export const FILE_FORMATS: FileFormat[] = [
  ZIP,
  { name: 'parquet', is: ({ text }) => text.startsWith('PAR1\x15'), load: () => import('./formats/parquet.ts') },
  { name: 'server-log', is: isServerLog, load: () => import('./formats/server-log.ts'), streams: true },
  { name: 'rasa-yaml', is: named(/^\.ya?ml$/), load: () => import('./formats/rasa-yaml.ts') },
  { name: 'jsonl', is: (head) => (/^\.(jsonl|ndjson)$/.test(head.extension) && head.lines[0] !== '[') || isLog(head), load: () => import('./json/read-json-lines.ts'), streams: true },
  { name: 'jsonl', is: isJsonLines, load: () => import('./json/read-json-lines.ts'), streams: true, proof: named(/^\.json$/) },
  { name: 'fasttext', is: ({ lines }) => /^__label__\S|\s__label__\S+$/.test(lines[0] ?? ''), load: () => import('./formats/fasttext.ts'), streams: true },
  { name: 'json', is: ({ extension, text }) => extension === '.json' || JSON_START.test(text), load: () => import('./json/read-json.ts'), proof: isJsonDocument },
  { name: 'rasa-markdown', is: isRasaMarkdown, load: () => import('./formats/rasa-markdown.ts') },
  { name: 'markdown', is: isMarkdownTable, load: () => import('./formats/markdown-table.ts'), proof: (head) => /^\.(md|csv|tsv)$/.test(head.extension) || hasTableHeader(head) },
  { name: 'rasa-yaml', is: isRasaYaml, load: () => import('./formats/rasa-yaml.ts') },
  { name: 'lu', is: isLu, load: () => import('./formats/lu.ts'), proof: named(/^\.lu$/) },
  { name: 'csv', is: () => true, load: () => import('./table/read-table.ts'), streams: true, proof: (head) => /^\.[ct]sv$/.test(head.extension) || hasTableHeader(head) },
  { name: 'lines', is: () => true, load: () => import('./formats/plain-lines.ts'), streams: true },
];

import { InputError } from '@ood/core/errors';
import { candidates } from '../columns.ts';
import { isObject } from '../recognise.ts';
import type { Source } from '../row.ts';
import { rowsAtPaths } from './json-paths.ts';
import { JsonValue } from './json-value.ts';

/** Enough of a file to show its shape. */
const MOST = { items: 50, depth: 12, paths: 500, tries: 8 };

/** Keys that lead to texts or to labels, the surest first. */
const TEXT_KEYS = [
  /^(sample)?utterances?$|^(examples|questions|phrases|patterns|samples)$/i,
  /^(text|sentence|query)$/i,
  /^(message|msg|content|body|question|phrase|prompt|input)$/i,
];
const LABEL_KEYS = [/^(choices|labels?|intent|category|class|annotation)$/i, /^(name|tag|topic|title)$/i, /^id$/i];
/** A model's guesses, and what is kept about a record, are no examples. */
const NOT_DATA = /(^|\.)(predictions?|suggestions?|drafts|metadata|meta|slots|status|user_id|users|agent)(\.|$)/i;
/** Only a path that a shell leaves as it is goes into advice. */
const SAFE_PATH = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u;

/** A refusal of JSON records, with the flags that do read them, if any are found. */
export function withPathHint(error: unknown, records: readonly unknown[], source: Source): unknown {
  if (!(error instanceof InputError)) return error;
  const [text, label] = suggestPaths(records.slice(0, MOST.items), source) ?? [];
  const wereTried = (['text', 'label'] as const).every((role) => {
    const path = role === 'text' ? text : label;
    return path === undefined || candidates([path], role, source).length > 0;
  });
  if (wereTried) return error;
  error.message += ` This reads it: --text-column ${text}${label === undefined ? '' : ` --label-column ${label}`}`;
  return error;
}

function suggestPaths(records: readonly unknown[], source: Source): [string, string?] | undefined {
  const leaves = new Map<string, unknown[]>();
  gather(records, '', leaves, 0);
  const paths = [...leaves.keys()].filter((path) => SAFE_PATH.test(path) && !NOT_DATA.test(path));
  const sentences = (path: string): number =>
    leaves.get(path)?.filter((value) => typeof value === 'string' && value.includes(' ')).length ?? 0;
  const texts = paths
    .filter((path) => rank(path, TEXT_KEYS) < TEXT_KEYS.length)
    .sort((a, b) => rank(a, TEXT_KEYS) - rank(b, TEXT_KEYS) || sentences(b) - sentences(a));
  for (const text of texts.slice(0, MOST.tries)) {
    if (!source.labelled) return [text];
    // An intent's name stands beside its examples, and the bot's name further up.
    const labelRank = (path: string): number => rank(path.slice(shared(path, text)), LABEL_KEYS);
    const label = paths
      .filter((path) => path !== text && labelRank(path) < LABEL_KEYS.length)
      .sort((a, b) => labelRank(a) - labelRank(b) || shared(b, text) - shared(a, text) || a.length - b.length)
      .slice(0, MOST.tries)
      .find((path) => givesExamples(records, { ...source, textColumn: text, labelColumn: path }));
    if (label !== undefined) return [text, label];
  }
  return undefined;
}

/** The values under each path. The items of a list share theirs. */
function gather(value: unknown, path: string, leaves: Map<string, unknown[]>, depth: number): void {
  if (depth > MOST.depth || value === null || leaves.size > MOST.paths) return;
  if (Array.isArray(value)) for (const item of value.slice(0, MOST.items)) gather(item, path, leaves, depth + 1);
  else if (isObject(value))
    for (const [key, member] of Object.entries(value)) gather(member, path ? `${path}.${key}` : key, leaves, depth + 1);
  else if (!leaves.get(path)?.push(value)) leaves.set(path, [value]);
}

function rank(path: string, patterns: RegExp[]): number {
  const found = patterns.findIndex((pattern) => path.split('.').some((key) => pattern.test(key)));
  return found < 0 ? patterns.length : found;
}

/** How many characters of whole keys two paths start with alike. */
function shared(a: string, b: string): number {
  let length = 0;
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === '.') length = at + 1;
  return length;
}

function givesExamples(records: readonly unknown[], source: Source): boolean {
  try {
    const rows = records.flatMap((record) => [...rowsAtPaths(JsonValue.onLine(record, source, 1))]);
    return rows.some(({ text, label }) => text && label);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

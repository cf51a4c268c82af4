import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@ood/core/errors';
import { nearestName } from '@ood/runtime/checks';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { formatJsonSchema, projectSchema, type Settings } from './schema.ts';

export const PROJECT_FILE = 'ood.yaml';

/** The keys and list places that lead to a value of the file. */
export type KeyPath = readonly PropertyKey[];

export interface Project {
  file: string;
  /** The file's bytes, as they were read. */
  content: Uint8Array;
  settings: Settings;
  /** A message about a value, with the file and the value's line. */
  problem(path: KeyPath, message: string): InputError;
}

/** Two thousand intents, each with a description, take a fifth of this. */
const MAX_BYTES = 2 ** 20;
const BYTE_ORDER_MARKS: Partial<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** A key takes one value or a list of them. */
export const listOf = (value: string | readonly string[] = []): string[] => [value].flat();

/** Reads and checks a project's file, or the ood.yaml of a folder. */
export async function readProject(path: string = PROJECT_FILE): Promise<Project> {
  const file = (await stat(path).catch(() => undefined))?.isDirectory() ? join(path, PROJECT_FILE) : path;
  const content = await readBytes(file);
  const lineCounter = new LineCounter();
  const document = parseDocument(decode(content, file), { lineCounter, stringKeys: true, prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    const advice = error.code === 'BAD_ALIAS' || /alias/i.test(error.message) ? ' Put a glob in quotes.' : '';
    const { line } = lineCounter.linePos(error.pos[0]);
    throw new InputError(`not valid YAML: ${error.message}.${advice}`, { file, line });
  }
  const problem = (at: KeyPath, message: string): InputError =>
    new InputError(message, { file, line: lineCounter.linePos(offsetOf(document, at)).line });
  if (!isMap(document.contents)) throw problem([], 'expected keys such as "examples: [examples.csv]".');

  const parsed = projectSchema.safeParse(valuesOf(document, file));
  if (parsed.success) return { file, content, settings: parsed.data, problem };
  throw problem(...explain(parsed.error.issues[0]));
}

async function readBytes(file: string): Promise<Buffer> {
  try {
    if ((await stat(file)).size <= MAX_BYTES) return await readFile(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw InputError.fromFile(file, error);
    throw new InputError('no such file. Start a project with "ood init" and your files of examples.', { file });
  }
  throw new InputError(`a project's file may have at most ${MAX_BYTES} bytes.`, { file });
}

function decode(bytes: Buffer, file: string): string {
  try {
    return new TextDecoder(BYTE_ORDER_MARKS[bytes.toString('hex', 0, 2)], { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('this is not text in UTF-8. Give the ood.yaml of a project, saved as UTF-8.', { file });
  }
}

/** A key with nothing after it counts as left out. */
function valuesOf(document: Document, file: string): object {
  try {
    return Object.fromEntries(Object.entries(document.toJS()).filter(([, value]) => value !== null));
  } catch (error) {
    const advice = 'A glob that starts with * needs quotes.';
    throw new InputError(`not valid YAML: ${(error as Error).message}. ${advice}`, { file });
  }
}

/** Where the last key of a path starts, or the last one that the file has. */
function offsetOf(document: Document, path: KeyPath): number {
  let [node, offset]: [unknown, number] = [document.contents, 0];
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    node = isSeq(node) ? node.items[step as number] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start) && start.range) [offset] = start.range;
  }
  return offset;
}

function explain(issue: z.core.$ZodIssue): [KeyPath, string] {
  const { path } = issue;
  if (issue.code !== 'unrecognized_keys')
    return [path, `"${path.join('.')}": ${issue.message.replace(/^Invalid input: /, '')}.`];
  const [[key], valid] = [issue.keys, keysAt(path)];
  const nearest = nearestName(key, valid);
  const guess = nearest.isSlip ? ` Did you mean "${nearest.name}"?` : '';
  // In braces, a comma ends a description and what follows it is a key.
  const comma = key.includes(' ') ? ' A text with a comma needs quotes.' : '';
  return [[...path, key], `unknown key ${JSON.stringify(key)}.${guess}${comma} Valid: ${valid.join(', ')}.`];
}

interface JsonSchema {
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema;
  anyOf?: JsonSchema[];
}

function keysAt(path: KeyPath): string[] {
  let schema: JsonSchema | undefined = JSON.parse(formatJsonSchema());
  for (const step of path) {
    schema = schema?.properties?.[step as string] ?? schema?.additionalProperties;
    schema = schema?.anyOf?.find(({ properties }) => properties) ?? schema;
  }
  return Object.keys(schema?.properties ?? {});
}
